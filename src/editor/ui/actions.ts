/** Edits together with what the map-maker sees next. The pointer, the keys and the forms share them. */
import type { Point, Room } from "../../map/game-map.ts";
import { childOf, itemsOf } from "../../map/json-node.ts";
import type { Place } from "../../map/layout/layout.ts";
import { USUAL_SIZE } from "../../map/layout/sizes.ts";
import { announce } from "../../ui/kit/notices.tsx";
import { addAnimatronic, moveAnimatronic } from "../model/cast-edits.ts";
import { removeItem } from "../model/items.ts";
import { addLink } from "../model/link-edits.ts";
import { type Item, itemOf, type List, type Listed, type Plan, roomOf } from "../model/plan.ts";
import { addRoom, placeBeside, tidy } from "../model/room-edits.ts";
import { type Desk, type Figure, SELECT } from "./desk.ts";
import { gridStep } from "./plan/grid.ts";

function selectLast(desk: Desk, list: List): void {
  const index = itemsOf(childOf(desk.sheet.value?.root, list)).length - 1;
  desk.tool.value = SELECT;
  goTo(desk, { list, index });
}

/** Selects an item and brings it into view. */
export function goTo(desk: Desk, item: Item): void {
  const plan = desk.sheet.value?.plan;
  const found = plan && itemOf(plan, item.list, item.index);
  desk.select(found ? item : null);
  if (!found) return;
  const id = "at" in found ? found.id : "start" in found ? found.start : found.from;
  const room = roomOf(plan, id);
  if (room) desk.viewport.reveal(room);
}

export function newRoomSize(plan: Plan): Point {
  const step = gridStep(plan.rooms);
  const scale = step >= 0.5 && step <= 1 ? 1 : step * 2;
  return [USUAL_SIZE[0] * scale, USUAL_SIZE[1] * scale];
}

export function buildRoom(desk: Desk, place: Place, linkedTo?: string): void {
  if (desk.edit((sheet) => addRoom(sheet, place, linkedTo))) selectLast(desk, "rooms");
}

/** With no room to go from, it builds near the middle of the view. */
export function buildBeside(desk: Desk, from: Room | undefined, heading: Point): void {
  const plan = desk.sheet.value?.plan;
  if (!plan) return;
  const origin = from ?? { at: desk.viewport.center.value, size: [0, 0] as Point };
  buildRoom(desk, placeBeside(plan, origin, heading, newRoomSize(plan)), from?.id);
}

export function link(desk: Desk, from: string, to: string): void {
  if (desk.edit((sheet) => addLink(sheet, from, to))) selectLast(desk, "links");
}

export function putFigure(desk: Desk, { look, index }: Figure, start: string): void {
  if (index === undefined) {
    if (desk.edit((sheet) => addAnimatronic(sheet, look, start))) selectLast(desk, "animatronics");
  } else if (desk.edit((sheet) => moveAnimatronic(sheet, index, start))) {
    desk.tool.value = SELECT;
    desk.select({ list: "animatronics", index });
  }
}

/** A click on a room, or Enter. */
export function applyTool(desk: Desk, room: Listed<Room>): void {
  const tool = desk.tool.value;
  if (tool.kind === "cast") return putFigure(desk, tool, room.id);
  if (tool.kind === "link") {
    const from = desk.sheet.value && roomOf(desk.sheet.value.plan, tool.from ?? "");
    if (from && from.id !== room.id) return link(desk, from.id, room.id);
    desk.tool.value = { kind: "link", from: room.id };
  }
  desk.select({ list: "rooms", index: room.index });
}

export function removeSelected(desk: Desk): void {
  const item = desk.selection.value;
  if (!item || !desk.edit((sheet) => removeItem(sheet, item))) return;
  desk.select(null);
  announce("Deleted. Undo brings it back.");
}

export function showAll(desk: Desk): void {
  desk.viewport.fit(desk.sheet.value?.plan.rooms ?? []);
}

export function tidyUp(desk: Desk): void {
  if (desk.edit(tidy)) showAll(desk);
}
