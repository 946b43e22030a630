/** A map's triggers as its text has them, clause by clause, whatever errors they hold. */
import type { Path } from "../../json/diagnostic.ts";
import { childOf, isNull, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { Names } from "../../json/names.ts";
import { asText } from "../../json/scalars.ts";
import { type Shape, shapeOf, type ShapeOf } from "../../json/shape.ts";
import type { Link } from "../../building/game-map.ts";
import { deedSchema, whenSchema } from "../../triggers/schema.ts";
import type { Sheet } from "./sheet.ts";

export type Half = "when" | "then";

export const CLAUSE_SHAPES: Record<Half, Map<string, Shape>> = {
  when: (shapeOf(whenSchema) as ShapeOf<"object">).fields,
  then: (shapeOf(deedSchema) as ShapeOf<"object">).fields,
};

/** One condition, or one thing that is done. */
export interface Clause {
  half: Half;
  name: string;
  shape: Shape;
  path: Path;
  node: JsonNode;
  /** The object that it is a field of. */
  holder: JsonNode;
}

export interface WrittenTrigger {
  index: number;
  conditions: Clause[];
  deeds: Clause[];
}

function clausesIn(holder: JsonNode | undefined, half: Half, path: Path): Clause[] {
  return [...CLAUSE_SHAPES[half]].flatMap(([name, shape]) => {
    const node = childOf(holder, name);
    if (!holder || !node || isNull(node)) return [];
    return [{ half, name, shape, path: [...path, name], node, holder }];
  });
}

export function triggersIn({ root }: Pick<Sheet, "root">): WrittenTrigger[] {
  return itemsOf(childOf(root, "triggers")).map((trigger, index) => ({
    index,
    conditions: clausesIn(childOf(trigger, "when"), "when", ["triggers", index, "when"]),
    deeds: itemsOf(childOf(trigger, "then")).flatMap((deed, place) =>
      clausesIn(deed, "then", ["triggers", index, "then", place]),
    ),
  }));
}

export function clausesOf({ conditions, deeds }: WrittenTrigger): Clause[] {
  return [...conditions, ...deeds];
}

export function namesLink({ shape }: Pick<Clause, "shape">): boolean {
  return shape.kind === "tuple" && shape.items.every(({ refersTo }) => refersTo === "room");
}

/** The test of whether a clause cuts or opens a link, either way round. */
export function linkMatcher({ plan }: Sheet): (clause: Clause, link: Link) => boolean {
  const ids = new Names(plan.rooms.map(({ id }) => id));
  return (clause, { from, to }) => {
    if (!namesLink(clause)) return false;
    const ends = itemsOf(clause.node).map((end) => ids.find(asText(end) ?? ""));
    return ends.includes(from) && ends.includes(to);
  };
}

export const FLAG_CLAUSES = ["flag", "notFlag", "set", "clear"];

export function namesFlag({ name }: Pick<Clause, "name">): boolean {
  return FLAG_CLAUSES.includes(name);
}

/** Every flag that a trigger, a night or a challenge mentions. */
export function flagsIn(sheet: Pick<Sheet, "root">): string[] {
  const inTriggers = triggersIn(sheet).flatMap(clausesOf).filter(namesFlag);
  const inNights = ["nights", "challenges"]
    .flatMap((list) => itemsOf(childOf(sheet.root, list)))
    .flatMap((night) => itemsOf(childOf(night, "flags")));
  const nodes = [...inTriggers.map(({ node }) => node), ...inNights];
  return [...new Set(nodes.flatMap((node) => asText(node) || []))];
}
