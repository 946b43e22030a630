import { type BehaviorName, behaviorOf, BEHAVIORS } from "../../behaviors/registry.ts";
import type { Look } from "../../core/vocabulary.ts";
import type { Animatronic } from "../../building/game-map.ts";
import { shapeOf } from "../../json/shape.ts";
import { mayEnter } from "../../building/territory.ts";
import { JsonEdit, nodeAt, setField } from "../../json/edit/json-edit.ts";
import { ownersIn } from "./changes.ts";
import { type Cell, cellEntry } from "./tables.ts";
import { itemOf, type Plan, roomOf } from "./plan.ts";
import { reachOf } from "./reach.ts";
import { freeId } from "./references.ts";
import { checkRoomFor } from "./limits.ts";
import { EditError, type Sheet } from "./sheet.ts";

/** What a new animatronic of each look starts as. */
export const NEWCOMERS: Record<Look, { id: string; behavior: BehaviorName }> = {
  bear: { id: "freddy", behavior: "hunter" },
  rabbit: { id: "bonnie", behavior: "wanderer" },
  chicken: { id: "chica", behavior: "wanderer" },
  fox: { id: "foxy", behavior: "runner" },
  endoskeleton: { id: "endo", behavior: "ambusher" },
  doll: { id: "doll", behavior: "shy" },
  monk: { id: "monk", behavior: "tracker" },
};

function checkStart(plan: Plan, start: string): void {
  if (start === plan.office)
    throw new EditError("Nobody starts in the office. Choose another room.");
}

/** The newcomer is the last in the list. */
export function addAnimatronic(sheet: Sheet, look: Look, start: string): string {
  checkRoomFor(sheet, "animatronics");
  checkStart(sheet.plan, start);
  const { id: stem, behavior } = NEWCOMERS[look];
  const id = freeId(sheet, "animatronics", stem);
  return new JsonEdit(sheet).append(["animatronics"], { id, look, start, behavior }).apply();
}

/** One room is written by itself, and several as a list. */
export function asStart(rooms: string[]): string | string[] {
  const each = [...new Set(rooms)];
  return each.length === 1 ? each[0] : each;
}

/** `place` is which of its starts moves. Past the last, it gains one. */
export function moveAnimatronic(sheet: Sheet, index: number, start: string, place = 0): string {
  checkStart(sheet.plan, start);
  const animatronic = itemOf(sheet.plan, "animatronics", index);
  const room = roomOf(sheet.plan, start);
  if (animatronic && room && !mayEnter(animatronic, room)) {
    const reason = animatronic.avoid.includes(start) ? "avoids" : "keeps to the other side from";
    throw new EditError(`${animatronic.name} ${reason} ${room.name}. Change that first.`);
  }
  const starts = (animatronic?.starts ?? []).toSpliced(place, 1, start).filter(Boolean);
  return setField(sheet, ["animatronics", index, "start"], asStart(starts));
}

/** A table of steps along its way to the office, for the map-maker to change. */
function firstRoute(plan: Plan, animatronic: Animatronic): Record<string, string[]> {
  const { ways } = reachOf(plan, { ...animatronic, behavior: "hunter" });
  const steps = ways.flatMap((way) => way.slice(1, -1).map((id, step) => [way[step], [id]]));
  return Object.fromEntries(steps) as Record<string, string[]>;
}

/** Drops the fields that only the old behavior had, on any night, and fills in a table that the new one needs. */
export function setBehavior(sheet: Sheet, index: number, behavior: BehaviorName): string {
  const animatronic = itemOf(sheet.plan, "animatronics", index);
  if (!animatronic) return sheet.text;
  const path = ["animatronics", index];
  const { fields } = BEHAVIORS[behavior];
  const edit = new JsonEdit(sheet).set([...path, "behavior"], behavior);
  for (const name of Object.keys(behaviorOf(animatronic).fields)) {
    if (Object.hasOwn(fields, name)) continue;
    edit.set([...path, name], undefined);
    for (const owner of ownersIn(sheet)) {
      const cell: Cell = {
        table: [...owner, "animatronics"],
        list: "animatronics",
        id: animatronic.id,
      };
      const entry = cellEntry(sheet, cell);
      if (entry) edit.set([...cell.table, entry.key, name], undefined);
    }
  }
  for (const [name, field] of Object.entries(fields)) {
    const { kind, optional } = shapeOf(field);
    if (optional || kind !== "table" || nodeAt(sheet.root, [...path, name])) continue;
    edit.set([...path, name], firstRoute(sheet.plan, animatronic));
  }
  return edit.apply();
}
