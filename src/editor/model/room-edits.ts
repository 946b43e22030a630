import type { Point } from "../../building/game-map.ts";
import { overlap, type Place, tidyLayout } from "../../map/layout/layout.ts";
import { JsonEdit, nodeAt } from "../../json/edit/json-edit.ts";
import { checkRoomFor } from "./limits.ts";
import { itemOf, type Plan } from "./plan.ts";
import { freeId, removing } from "./references.ts";
import { read, type Sheet } from "./sheet.ts";

export function rounded([x, y]: Point): Point {
  return [Number(x.toFixed(3)), Number(y.toFixed(3))];
}

function differs(a: Point, b: Point): boolean {
  return Math.abs(a[0] - b[0]) > 0.001 || Math.abs(a[1] - b[1]) > 0.001;
}

/** The new room is the last in the list. `linkedTo` is a room's id. */
export function addRoom(sheet: Sheet, { at, size }: Place, linkedTo?: string): string {
  checkRoomFor(sheet, "rooms");
  const id = sheet.plan.rooms.length === 0 ? "office" : freeId(sheet, "rooms", "new-room");
  const edit = new JsonEdit(sheet).append(["rooms"], { id, at: rounded(at), size: rounded(size) });
  if (linkedTo !== undefined) {
    checkRoomFor(sheet, "links");
    edit.append(["links"], { from: id, to: linkedTo });
  }
  return edit.apply();
}

/** The nearest free place for a new room, going from another along `heading`, such as [0, -1]. */
export function placeBeside(plan: Plan, from: Place, heading: Point, size: Point): Place {
  const gap = size[0] / 2;
  const axes = (of: (axis: 0 | 1) => number): Point => [of(0), of(1)];
  const first = axes((axis) => (from.size[axis] + size[axis]) / 2 + gap);
  const padded = axes((axis) => size[axis] + gap / 2);
  const reach = (steps: number, aside: number): Point =>
    axes((axis) =>
      heading[axis] === 0
        ? from.at[axis] + aside * (size[axis] + gap)
        : from.at[axis] + heading[axis] * (first[axis] + steps * (size[axis] + gap)),
    );
  // Past the near places it leaps, to get out from under a room of any size.
  for (let steps = 0; ; steps += steps < 8 ? 1 : steps) {
    const at = [0, 1, -1]
      .map((aside) => reach(steps, aside))
      .find((point) => !plan.rooms.some((room) => overlap({ at: point, size: padded }, room)));
    if (at) return { at, size };
  }
}

function placing(edit: JsonEdit, room: Place & { index: number }, place: Place): JsonEdit {
  for (const field of ["at", "size"] as const) {
    if (!differs(room[field], place[field])) continue;
    edit.set(["rooms", room.index, field], rounded(place[field]));
  }
  return edit;
}

export function placeRoom(sheet: Sheet, index: number, place: Place): string {
  const room = itemOf(sheet.plan, "rooms", index);
  return room ? placing(new JsonEdit(sheet), room, place).apply() : sheet.text;
}

/** Its links go with it. Whoever started there stays in the cast, and needs a new room. */
export function removeRoom(sheet: Sheet, index: number): string {
  const id = itemOf(sheet.plan, "rooms", index)?.id;
  const edit = removing(sheet, "rooms", index);
  for (const link of sheet.plan.links) {
    if (link.from === id || link.to === id) edit.set(["links", link.index], undefined);
  }
  return edit.apply();
}

/** The old office's doors go, since only links to the office have them. */
export function makeOffice(sheet: Sheet, id: string): string {
  const edit = new JsonEdit(sheet).set(["office"], id);
  for (const { from, to, index } of sheet.plan.links) {
    if (from !== id && to !== id) edit.set(["links", index, "door"], undefined);
  }
  return edit.apply();
}

export function tidy(sheet: Sheet): string {
  const { rooms } = sheet.plan;
  if (rooms.length === 0) return sheet.text;
  const edit = new JsonEdit(sheet);
  const places = tidyLayout(sheet.plan);
  rooms.forEach(({ index }, place) => edit.set(["rooms", index, "at"], rounded(places[place].at)));
  return edit.apply();
}

function isLoose({ root }: Sheet, index: number, field: keyof Place): boolean {
  return (nodeAt(root, ["rooms", index, field])?.type ?? "scalar") === "scalar";
}

/** Writes down one field where the layout has changed it. Null if it has changed none. */
function pin(before: Map<string, Place>, after: Sheet, field: keyof Place): string | null {
  const loose = after.plan.rooms.flatMap((room) => {
    const was = isLoose(after, room.index, field) && before.get(room.id)?.[field];
    return was ? [{ index: room.index, was, changed: differs(was, room[field]) }] : [];
  });
  if (!loose.some(({ changed }) => changed)) return null;
  const edit = new JsonEdit(after);
  for (const { index, was, changed } of loose) {
    // Every automatic position depends on every other, so those are written all at once.
    if (changed || field === "at") edit.set(["rooms", index, field], rounded(was));
  }
  return edit.apply();
}

/** Where an edit would make the automatic layout jump, keeps the rooms where they were. */
export function holdStill({ plan }: Sheet, edited: string): string {
  const before = new Map(plan.rooms.map((room) => [room.id, room]));
  for (let text = edited; ;) {
    const { sheet } = read(text);
    const pinned = sheet && (pin(before, sheet, "at") ?? pin(before, sheet, "size"));
    if (pinned === null) return text;
    text = pinned;
  }
}
