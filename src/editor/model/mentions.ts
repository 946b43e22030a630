/** Which triggers name which rooms, links and animatronics. */
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { asText } from "../../json/scalars.ts";
import type { Shape } from "../../json/shape.ts";
import { linkBetween } from "./link-edits.ts";
import { meantBy } from "./phrases.ts";
import type { Item, Plan } from "./plan.ts";
import type { Sheet } from "./sheet.ts";
import { type Clause, clausesOf, namesLink, triggersIn, type WrittenTrigger } from "./triggers.ts";

function named(plan: Plan, node: JsonNode | undefined, shape: Shape): Item[] {
  if (shape.kind === "object") {
    return [...shape.fields].flatMap(([name, field]) => named(plan, childOf(node, name), field));
  }
  if (namesLink({ shape })) {
    const [from, to] = itemsOf(node).map((end) => meantBy(plan.rooms, asText(end))?.id ?? "");
    const link = linkBetween(plan, from, to);
    return link ? [{ list: "links", index: link.index }] : [];
  }
  if (!shape.refersTo) return [];
  const list = shape.refersTo === "room" ? "rooms" : "animatronics";
  const found = meantBy<{ id: string; index: number }>(plan[list], asText(node));
  return found ? [{ list, index: found.index }] : [];
}

export function itemsNamed(plan: Plan, { node, shape }: Clause): Item[] {
  return named(plan, node, shape);
}

export function triggersNaming(sheet: Sheet, { list, index }: Item): WrittenTrigger[] {
  return triggersIn(sheet).filter((trigger) =>
    clausesOf(trigger)
      .flatMap((clause) => itemsNamed(sheet.plan, clause))
      .some((item) => item.list === list && item.index === index),
  );
}

/** The links that a trigger cuts, by their indexes. */
export function linksCut(sheet: Sheet): Set<number> {
  const cuts = triggersIn(sheet).flatMap(({ deeds }) => deeds.filter(({ name }) => name === "cut"));
  return new Set(cuts.flatMap((cut) => itemsNamed(sheet.plan, cut)).map(({ index }) => index));
}
