import { childOf, itemsOf } from "../../json/json-node.ts";
import { JsonEdit, nodeAt, setField } from "../../json/edit/json-edit.ts";
import { checkRoomFor } from "./room-edits.ts";
import { EditError, type Sheet, sheetFrom } from "./sheet.ts";
import { cellNode, setCell } from "./tables.ts";

/** A map that leaves its nights unsaid must list them before one can differ. */
function withNights(sheet: Sheet): Sheet {
  if (itemsOf(childOf(sheet.root, "nights")).length > 0) return sheet;
  const nights = sheet.plan.nights.map(() => ({}));
  return sheetFrom(setField(sheet, ["nights"], nights));
}

/** `night` counts from 0. Undefined returns to the usual level. */
export function setLevel(
  sheet: Sheet,
  night: number,
  id: string,
  level: number | number[] | undefined,
): string {
  const steady = Array.isArray(level) && level.every((each) => each === level[0]);
  const table = ["nights", night, "levels"];
  const listed = level === undefined ? sheet : withNights(sheet);
  return setCell(listed, { table, list: "animatronics", id }, steady ? level[0] : level);
}

export function setNightField(sheet: Sheet, night: number, name: string, value: unknown): string {
  return setField(value === undefined ? sheet : withNights(sheet), ["nights", night, name], value);
}

export function addNight(sheet: Sheet): string {
  checkRoomFor(sheet, "nights");
  return new JsonEdit(withNights(sheet)).append(["nights"], {}).apply();
}

/** The usual level goes by a night's number, so the later nights have theirs written down. */
export function removeNight(sheet: Sheet, night: number): string {
  if (sheet.plan.nights.length === 1) throw new EditError("A map needs at least one night.");
  const listed = withNights(sheet);
  const { nights, animatronics } = listed.plan;
  const edit = new JsonEdit(listed).set(["nights", night], undefined);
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
