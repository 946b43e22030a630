import { childOf, itemsOf } from "../../json/json-node.ts";
import { JsonEdit, nodeAt, setField } from "../../json/edit/json-edit.ts";
import { asNumber } from "../../json/scalars.ts";
import { nodesIn } from "./phrases.ts";
import { checkRoomFor } from "./limits.ts";
import { EditError, type Sheet, sheetFrom } from "./sheet.ts";
import { cellNode, setCell } from "./tables.ts";
import { pruneTriggers } from "./trigger-edits.ts";
import { type Clause, triggersIn } from "./triggers.ts";

/** A map that leaves its nights unsaid must list them before one can differ. */
export function withNights(sheet: Sheet): Sheet {
  if (itemsOf(childOf(sheet.root, "nights")).length > 0) return sheet;
  const nights = sheet.plan.nights.map(() => ({}));
  return sheetFrom(setField(sheet, ["nights"], nights));
}

/** A night or a challenge, counted from 0. */
export type Owner = [list: "nights" | "challenges", index: number];

/** Undefined returns to the usual level. */
export function setLevel(
  sheet: Sheet,
  owner: Owner,
  id: string,
  level: number | number[] | undefined,
): string {
  const steady = Array.isArray(level) && level.every((each) => each === level[0]);
  const table = [...owner, "levels"];
  const listed = level === undefined || owner[0] !== "nights" ? sheet : withNights(sheet);
  return setCell(listed, { table, list: "animatronics", id }, steady ? level[0] : level);
}

export function setNightField(sheet: Sheet, night: number, name: string, value: unknown): string {
  return setField(value === undefined ? sheet : withNights(sheet), ["nights", night, name], value);
}

export function addNight(sheet: Sheet): string {
  checkRoomFor(sheet, "nights");
  return new JsonEdit(withNights(sheet)).append(["nights"], {}).apply();
}

/** Triggers and challenges keep to their nights when an earlier one goes. `gone` counts from 1. */
function renumber(edit: JsonEdit, sheet: Sheet, gone: number): void {
  const after = (night: number): number => (night > gone ? night - 1 : night);
  const nightsLeft = ({ node }: Clause): number[] =>
    nodesIn(node)
      .flatMap((night) => asNumber(night) ?? [])
      .filter((night) => night !== gone)
      .map(after);
  const isNight = ({ name }: Clause): boolean => name === "night";
  const going = pruneTriggers(
    edit,
    sheet,
    (clause) => isNight(clause) && nightsLeft(clause).length === 0,
  );
  for (const { index, conditions } of triggersIn(sheet)) {
    const clause = conditions.find(isNight);
    if (!clause || going.includes(index)) continue;
    edit.replace(
      clause.node,
      clause.node.type === "array" ? nightsLeft(clause) : nightsLeft(clause)[0],
    );
  }
  for (const challenge of itemsOf(childOf(sheet.root, "challenges"))) {
    const node = childOf(challenge, "night");
    const night = asNumber(node);
    if (node && night) edit.replace(node, Math.min(after(night), sheet.plan.nights.length - 1));
  }
}

/** The usual level goes by a night's number, so the later nights have theirs written down. */
export function removeNight(sheet: Sheet, night: number): string {
  if (sheet.plan.nights.length === 1) throw new EditError("A map needs at least one night.");
  const listed = withNights(sheet);
  const { nights, animatronics } = listed.plan;
  const edit = new JsonEdit(listed).set(["nights", night], undefined);
  renumber(edit, listed, night + 1);
  for (let later = night + 1; later < nights.length; later++) {
    const table = ["nights", later, "levels"];
    const levels = animatronics.flatMap(({ id }, place) => {
      const [level] = nights[later].levels[place];
      const given = cellNode(listed, { table, list: "animatronics", id });
      return given ? [] : [[id, level] as const];
    });
    const node = nodeAt(listed.root, table);
    if (node?.type === "object") levels.forEach(([id, level]) => edit.add(node, id, level));
    else if (levels.length > 0) edit.set(table, Object.fromEntries(levels));
  }
  return edit.apply();
}
