import type { Door } from "../../core/vocabulary.ts";
import type { Link } from "../../building/game-map.ts";
import { JsonEdit } from "../../json/edit/json-edit.ts";
import { itemOf, type Listed, type Plan } from "./plan.ts";
import { checkRoomFor } from "./limits.ts";
import { EditError, type Sheet } from "./sheet.ts";
import { pruneTriggers } from "./trigger-edits.ts";
import { type Clause, linkMatcher, triggersIn } from "./triggers.ts";

export function linkBetween(plan: Plan, one: string, other: string): Listed<Link> | undefined {
  return plan.links.find(
    ({ from, to }) => (from === one && to === other) || (from === other && to === one),
  );
}

/** The new link is the last in the list. */
export function addLink(sheet: Sheet, from: string, to: string): string {
  if (from === to) throw new EditError("A link joins two rooms. Choose another.");
  if (linkBetween(sheet.plan, from, to)) throw new EditError("Those rooms are already linked.");
  checkRoomFor(sheet, "links");
  return new JsonEdit(sheet).append(["links"], { from, to }).apply();
}

/** The test of whether a clause names this link, and no other that joins the same rooms. */
function needsLink(sheet: Sheet, index: number): (clause: Clause) => boolean {
  const matches = linkMatcher(sheet);
  const link = itemOf(sheet.plan, "links", index);
  const others = { ...sheet.plan, links: sheet.plan.links.filter((other) => other !== link) };
  if (!link || linkBetween(others, link.from, link.to)) return () => false;
  return (clause) => matches(clause, link);
}

export function removeLink(sheet: Sheet, index: number): string {
  const edit = new JsonEdit(sheet).set(["links", index], undefined);
  pruneTriggers(edit, sheet, needsLink(sheet, index));
  return edit.apply();
}

/** The triggers that cut or open it keep to it. */
export function setEnd(sheet: Sheet, index: number, end: "from" | "to", id: string): string {
  const link = itemOf(sheet.plan, "links", index);
  if (!link) return sheet.text;
  const [from, to] = end === "from" ? [id, link.to] : [link.from, id];
  if (from === to) throw new EditError("A link joins two rooms. Choose another.");
  const edit = new JsonEdit(sheet).set(["links", index, end], id);
  const deeds = triggersIn(sheet).flatMap((trigger) => trigger.deeds);
  for (const { node } of deeds.filter(needsLink(sheet, index))) edit.replace(node, [from, to]);
  return edit.apply();
}

export function reverseLink(sheet: Sheet, index: number): string {
  const link = itemOf(sheet.plan, "links", index);
  if (!link) return sheet.text;
  const edit = new JsonEdit(sheet).set(["links", index, "from"], link.to);
  return edit.set(["links", index, "to"], link.from).apply();
}

/** The link that had that door gets this one's in trade. */
export function setDoor(sheet: Sheet, index: number, door: Door | undefined): string {
  const edit = new JsonEdit(sheet).set(["links", index, "door"], door);
  const holder = sheet.plan.links.find((link) => link.door === door && link.index !== index);
  const traded = itemOf(sheet.plan, "links", index)?.door ?? undefined;
  return (holder ? edit.set(["links", holder.index, "door"], traded) : edit).apply();
}
