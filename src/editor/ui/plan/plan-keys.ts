/** The keys of the plan, while it has the focus. */
import { type Direction, isDirection } from "../../../input/actions.ts";
import { nextToward } from "../../../input/toward.ts";
import type { Point } from "../../../building/game-map.ts";
import { roomOf } from "../../model/plan.ts";
import { placeRoom } from "../../model/room-edits.ts";
import {
  actOnLink,
  applyTool,
  buildBeside,
  goTo,
  removeSelected,
  showAll,
  stepToLink,
  tidyUp,
} from "../actions.ts";
import { type MapEditor, SELECT } from "../map-editor.ts";
import { gridStep } from "./grid.ts";

export const HEADINGS: Record<Direction, Point> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};
export const ZOOM_STEP = 1.3;

function pressArrow(editor: MapEditor, direction: Direction, event: KeyboardEvent): void {
  const plan = editor.sheet.value?.plan;
  const room = editor.selectedRoom.value;
  if (!plan) return;
  if (!room || !(event.shiftKey || event.altKey)) {
    const next = room
      ? nextToward(room.at, direction, plan.rooms, ({ at }) => at)
      : (roomOf(plan, plan.office) ?? plan.rooms[0]);
    if (next) goTo(editor, { list: "rooms", index: next.index });
    return;
  }
  const step = gridStep(plan.rooms) * 2;
  const [across, down] = HEADINGS[direction].map((sign) => sign * step);
  const { at, size, index } = room;
  const grown: Point = [Math.max(step, size[0] + across), Math.max(step, size[1] + down)];
  const place = event.altKey
    ? { at, size: grown }
    : { at: [at[0] + across, at[1] + down] as Point, size };
  if (editor.edit((sheet) => placeRoom(sheet, index, place), `nudge ${index}`)) {
    editor.viewport.reveal(place);
  }
}

/** Goes to the form of whatever is selected. */
function openForm(editor: MapEditor): void {
  editor.tab.value = "edit";
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLElement>(
      ".ed-pane-body :is(input, select):not(.ed-file *)",
    );
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  });
}

function pressEnter(editor: MapEditor): void {
  const [room, { kind }] = [editor.selectedRoom.value, editor.tool.value];
  if (kind === "room") buildBeside(editor, room, HEADINGS.up);
  else if (kind === "select") openForm(editor);
  else if (room) applyTool(editor, room);
}

const KEYS = new Map<string, (editor: MapEditor) => void>([
  ["enter", pressEnter],
  ["f2", openForm],
  ["delete", removeSelected],
  ["backspace", removeSelected],
  ["v", (editor) => (editor.tool.value = SELECT)],
  ["r", (editor) => (editor.tool.value = { kind: "room" })],
  ["l", (editor) => (editor.tool.value = { kind: "link", from: editor.selectedRoom.value?.id })],
  ["n", (editor) => buildBeside(editor, editor.selectedRoom.value, HEADINGS.up)],
  ["k", stepToLink],
  ["s", (editor) => actOnLink(editor, "seal")],
  ["d", (editor) => actOnLink(editor, "door")],
  ["x", (editor) => actOnLink(editor, "cut")],
  ["g", (editor) => (editor.snaps.value = !editor.snaps.value)],
  ["t", tidyUp],
  ["0", showAll],
  ["+", (editor) => editor.viewport.zoomBy(ZOOM_STEP)],
  ["=", (editor) => editor.viewport.zoomBy(ZOOM_STEP)],
  ["-", (editor) => editor.viewport.zoomBy(1 / ZOOM_STEP)],
  [
    "escape",
    (editor) => (editor.tool.value === SELECT ? editor.select(null) : (editor.tool.value = SELECT)),
  ],
]);

export function pressOnPlan(editor: MapEditor, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey) return;
  const key = event.key.toLowerCase();
  const arrow = key.replace(/^arrow/, "");
  if (isDirection(arrow)) pressArrow(editor, arrow, event);
  else if (KEYS.has(key) && !event.altKey) KEYS.get(key)?.(editor);
  else return;
  event.preventDefault();
}
