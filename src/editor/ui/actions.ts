/** Edits together with what the map-maker sees next. The pointer, the keys and the forms share them. */
import type { Point, Room } from "../../building/game-map.ts";
import { childOf, itemsOf } from "../../json/json-node.ts";
import type { Place } from "../../map/layout/layout.ts";
import { USUAL_SIZE } from "../../map/layout/sizes.ts";
import { announce } from "../../ui/kit/notices.tsx";
import { addAnimatronic, moveAnimatronic } from "../model/cast-edits.ts";
import { removeItem } from "../model/items.ts";
import { addLink } from "../model/link-edits.ts";
import { type Item, itemOf, type List, type Listed, type Plan, roomOf } from "../model/plan.ts";
import { addRoom, placeBeside, tidy } from "../model/room-edits.ts";
import { type MapEditor, type Figure, SELECT } from "./map-editor.ts";
import { gridStep } from "./plan/grid.ts";

function selectLast(editor: MapEditor, list: List): void {
  const index = itemsOf(childOf(editor.sheet.value?.root, list)).length - 1;
  editor.tool.value = SELECT;
  goTo(editor, { list, index });
}

/** Selects an item and brings it into view. */
export function goTo(editor: MapEditor, item: Item): void {
  const plan = editor.sheet.value?.plan;
  const found = plan && itemOf(plan, item.list, item.index);
  editor.select(found ? item : null);
  if (!found) return;
  const id = "at" in found ? found.id : "start" in found ? found.start : found.from;
  const room = roomOf(plan, id);
  if (room) editor.viewport.reveal(room);
}

export function newRoomSize(plan: Plan): Point {
  const step = gridStep(plan.rooms);
  const scale = step >= 0.5 && step <= 1 ? 1 : step * 2;
  return [USUAL_SIZE[0] * scale, USUAL_SIZE[1] * scale];
}

export function buildRoom(editor: MapEditor, place: Place, linkedTo?: string): void {
  if (editor.edit((sheet) => addRoom(sheet, place, linkedTo))) selectLast(editor, "rooms");
}

/** With no room to go from, it builds near the middle of the view. */
export function buildBeside(editor: MapEditor, from: Room | undefined, heading: Point): void {
  const plan = editor.sheet.value?.plan;
  if (!plan) return;
  const origin = from ?? { at: editor.viewport.center.value, size: [0, 0] as Point };
  buildRoom(editor, placeBeside(plan, origin, heading, newRoomSize(plan)), from?.id);
}

export function link(editor: MapEditor, from: string, to: string): void {
  if (editor.edit((sheet) => addLink(sheet, from, to))) selectLast(editor, "links");
}

export function putFigure(editor: MapEditor, { look, index }: Figure, start: string): void {
  if (index === undefined) {
    if (editor.edit((sheet) => addAnimatronic(sheet, look, start)))
      selectLast(editor, "animatronics");
  } else if (editor.edit((sheet) => moveAnimatronic(sheet, index, start))) {
    editor.tool.value = SELECT;
    editor.select({ list: "animatronics", index });
  }
}

/** A click on a room, or Enter. */
export function applyTool(editor: MapEditor, room: Listed<Room>): void {
  const tool = editor.tool.value;
  if (tool.kind === "cast") return putFigure(editor, tool, room.id);
  if (tool.kind === "link") {
    const from = editor.sheet.value && roomOf(editor.sheet.value.plan, tool.from ?? "");
    if (from && from.id !== room.id) return link(editor, from.id, room.id);
    editor.tool.value = { kind: "link", from: room.id };
  }
  editor.select({ list: "rooms", index: room.index });
}

export function removeSelected(editor: MapEditor): void {
  const item = editor.selection.value;
  if (!item || !editor.edit((sheet) => removeItem(sheet, item))) return;
  editor.select(null);
  announce("Deleted. Undo brings it back.");
}

export function showAll(editor: MapEditor): void {
  editor.viewport.fit(editor.sheet.value?.plan.rooms ?? []);
}

export function tidyUp(editor: MapEditor): void {
  if (editor.edit(tidy)) showAll(editor);
}
