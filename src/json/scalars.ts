/** Single values as people type them: `"5"` for 5, `3` for "3", `" Left"` for "left". */
import type { JsonNode } from "./json-node.ts";
import { fold, tidyText } from "./names.ts";
import type { Shape, Word } from "./shape.ts";

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export function asText(node: JsonNode | undefined): string | undefined {
  if (node?.type !== "scalar") return undefined;
  if (typeof node.value === "number") return String(node.value);
  return typeof node.value === "string" ? tidyText(node.value) : undefined;
}

export function asNumber(node: JsonNode | undefined): number | undefined {
  if (node?.type !== "scalar") return undefined;
  // Adding zero turns −0, which JSON cannot hold, into 0.
  if (typeof node.value === "number") return node.value + 0;
  const typed = asText(node)?.replace("−", "-");
  return typed !== undefined && NUMBER.test(typed) ? Number(typed) + 0 : undefined;
}

export function asFlag(node: JsonNode | undefined): boolean | undefined {
  if (node?.type !== "scalar") return undefined;
  if (typeof node.value === "boolean") return node.value;
  const typed = fold(String(node.value));
  return typed === "true" || typed === "false" ? typed === "true" : undefined;
}

/** Undefined when the node cannot be taken for that kind of value. Ranges are not checked. */
export function asScalar(node: JsonNode, shape: Shape): Word | undefined {
  if (shape.kind === "text") return asText(node);
  if (shape.kind === "number") return asNumber(node);
  if (shape.kind === "flag") return asFlag(node);
  if (shape.kind !== "word" || node.type !== "scalar") return undefined;
  const name = shape.names.find(String(asNumber(node) ?? node.value));
  return shape.words.find((word) => String(word) === name);
}
