/** Edits together with what the map-maker sees next. The pointer, the keys and the forms share them. */
import type { Link, Point, Room } from "../../building/game-map.ts";
import type { Deed, When } from "../../building/trigger.ts";
import { HOURS_IN_NIGHT } from "../../core/vocabulary.ts";
import { setField } from "../../json/edit/json-edit.ts";
import { childOf, itemsOf } from "../../json/json-node.ts";
import type { Place } from "../../map/layout/layout.ts";
import { USUAL_SIZE } from "../../map/layout/sizes.ts";
import { announce, notify } from "../../ui/kit/notices.tsx";
import { addAnimatronic, moveAnimatronic } from "../model/cast-edits.ts";
import { removeItem } from "../model/items.ts";
import { addLink } from "../model/link-edits.ts";
import { type Item, itemOf, type List, type Listed, type Plan, roomOf } from "../model/plan.ts";
import { addRoom, placeBeside, tidy } from "../model/room-edits.ts";
import type { Sheet } from "../model/sheet.ts";
import { isFitted, setFitted } from "../model/tool-edits.ts";
import { addTrigger } from "../model/trigger-edits.ts";
import { clausesOf, triggersIn } from "../model/triggers.ts";
import { focusSoon } from "./forms/focus.ts";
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

export function putFigure(editor: MapEditor, figure: Figure, start: string): void {
  const { look, index, place } = figure;
  if (index === undefined) {
    if (editor.edit((sheet) => addAnimatronic(sheet, look, start)))
      selectLast(editor, "animatronics");
  } else if (editor.edit((sheet) => moveAnimatronic(sheet, index, start, place))) {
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

function countClauses(sheet: Sheet | null): number {
  return sheet ? triggersIn(sheet).flatMap(clausesOf).length : 0;
}

/** An edit that removes something, and says so if the story has lost a part with it. */
export function discard(editor: MapEditor, change: (sheet: Sheet) => string): boolean {
  const before = countClauses(editor.sheet.value);
  if (!editor.edit(change)) return false;
  if (countClauses(editor.sheet.value) === before) announce("Deleted. Undo brings it back.");
  else notify("Deleted, with the parts of the story that needed it. Undo brings it all back.");
  return true;
}

export function removeSelected(editor: MapEditor): void {
  const item = editor.selection.value;
  if (item && discard(editor, (sheet) => removeItem(sheet, item))) editor.select(null);
}

export function goToTrigger(editor: MapEditor, index: number): void {
  editor.select(null);
  editor.tab.value = "story";
  editor.openTrigger.value = index;
  focusSoon(["triggers", index]);
}

export function beginTrigger(editor: MapEditor, when: When, deeds: Deed[]): void {
  if (!editor.edit((sheet) => addTrigger(sheet, when, deeds))) return;
  goToTrigger(editor, itemsOf(childOf(editor.sheet.value?.root, "triggers")).length - 1);
}

export function cutByTrigger(editor: MapEditor, { from, to }: Link): void {
  beginTrigger(editor, { hour: HOURS_IN_NIGHT / 2 }, [{ cut: [from, to] }]);
}

export type LinkAct = "seal" | "door" | "cut";

/** One of the selected link's buttons, or its key. */
export function actOnLink(editor: MapEditor, act: LinkAct): void {
  const [passage, plan] = [editor.selectedLink.value, editor.sheet.value?.plan];
  if (!passage || !plan) return;
  const { index, door, sealable } = passage;
  if (act === "cut") return cutByTrigger(editor, passage);
  if (act === "seal") {
    const path = ["links", index, "sealable"];
    if (!editor.edit((sheet) => setField(sheet, path, sealable ? undefined : true))) return;
    announce(sealable ? "It cannot be sealed." : "It can be sealed.");
  } else if (door) {
    const fitted = isFitted(plan, "doors", door);
    if (!editor.edit((sheet) => setFitted(sheet, "doors", door, !fitted))) return;
    announce(fitted ? "It stands open." : "It has a door.");
  }
}

/** The selected room's first link, or the link after the selected one. */
export function stepToLink(editor: MapEditor): void {
  const links = editor.sheet.value?.plan.links ?? [];
  const [id, passage] = [editor.selectedRoom.value?.id, editor.selectedLink.value];
  const next = passage
    ? links[(links.indexOf(passage) + 1) % links.length]
    : links.find(({ from, to }) => id === undefined || from === id || to === id);
  if (next) goTo(editor, { list: "links", index: next.index });
}

export function showAll(editor: MapEditor): void {
  editor.viewport.fit(editor.sheet.value?.plan.rooms ?? []);
}

export function tidyUp(editor: MapEditor): void {
  if (editor.edit(tidy)) showAll(editor);
}
