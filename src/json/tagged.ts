/** A choice of objects in which one field, the tag, says which it is: an animatronic's behavior. */
import { childOf, type JsonNode } from "./json-node.ts";
import { asScalar } from "./scalars.ts";
import { objectShape, type Shape, type ShapeOf, wordShape } from "./shape.ts";

/** With no known tag, it takes any option's fields and asks only for those that all share. */
function anyOption(options: ShapeOf<"object">[], tag: string): ShapeOf<"object"> {
  const fields = new Map<string, Shape>();
  for (const [name, field] of options.flatMap((option) => [...option.fields])) {
    const shared = options.every((option) => option.fields.has(name));
    fields.set(name, shared ? field : { ...field, optional: true });
  }
  const words = options.flatMap((option) => (option.fields.get(tag) as ShapeOf<"word">).words);
  return objectShape(fields.set(tag, { ...wordShape(words), noun: tag }));
}

export function taggedOption(node: JsonNode, shape: ShapeOf<"either">, tag: string): Shape {
  const options = shape.options as ShapeOf<"object">[];
  const given = childOf(node, tag);
  const fits = (option: ShapeOf<"object">): boolean =>
    given !== undefined && asScalar(given, option.fields.get(tag) as Shape) !== undefined;
  return { ...(options.find(fits) ?? anyOption(options, tag)), noun: shape.noun };
}
