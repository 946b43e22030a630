/** The keys of the plan, while it has the focus. */
import { type Direction, isDirection } from "../../../input/actions.ts";
import { nextToward } from "../../../input/toward.ts";
import type { Point } from "../../../map/game-map.ts";
import { roomOf } from "../../model/plan.ts";
import { placeRoom } from "../../model/room-edits.ts";
import { applyTool, buildBeside, goTo, removeSelected, showAll, tidyUp } from "../actions.ts";
import { type Desk, SELECT } from "../desk.ts";
import { gridStep } from "./grid.ts";

export const HEADINGS: Record<Direction, Point> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};
export const ZOOM_STEP = 1.3;

function pressArrow(desk: Desk, direction: Direction, event: KeyboardEvent): void {
  const plan = desk.sheet.value?.plan;
  const room = desk.selectedRoom.value;
  if (!plan) return;
  if (!room || !(event.shiftKey || event.altKey)) {
    const next = room
      ? nextToward(room.at, direction, plan.rooms, ({ at }) => at)
      : (roomOf(plan, plan.office) ?? plan.rooms[0]);
    if (next) goTo(desk, { list: "rooms", index: next.index });
    return;
  }
  const step = gridStep(plan.rooms) * 2;
  const [across, down] = HEADINGS[direction].map((sign) => sign * step);
  const { at, size, index } = room;
  const grown: Point = [Math.max(step, size[0] + across), Math.max(step, size[1] + down)];
  const place = event.altKey
    ? { at, size: grown }
    : { at: [at[0] + across, at[1] + down] as Point, size };
  if (desk.edit((sheet) => placeRoom(sheet, index, place), `nudge ${index}`)) {
    desk.viewport.reveal(place);
  }
}

/** Goes to the form of whatever is selected. */
function openForm(desk: Desk): void {
  desk.tab.value = "edit";
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLElement>(".ed-pane-body :is(input, select)");
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  });
}

function pressEnter(desk: Desk): void {
  const [room, { kind }] = [desk.selectedRoom.value, desk.tool.value];
  if (kind === "room") buildBeside(desk, room, HEADINGS.up);
  else if (kind === "select") openForm(desk);
  else if (room) applyTool(desk, room);
}

const KEYS = new Map<string, (desk: Desk) => void>([
  ["enter", pressEnter],
  ["f2", openForm],
  ["delete", removeSelected],
  ["backspace", removeSelected],
  ["v", (desk) => (desk.tool.value = SELECT)],
  ["r", (desk) => (desk.tool.value = { kind: "room" })],
  ["l", (desk) => (desk.tool.value = { kind: "link", from: desk.selectedRoom.value?.id })],
  ["n", (desk) => buildBeside(desk, desk.selectedRoom.value, HEADINGS.up)],
  ["g", (desk) => (desk.snaps.value = !desk.snaps.value)],
  ["t", tidyUp],
  ["0", showAll],
  ["+", (desk) => desk.viewport.zoomBy(ZOOM_STEP)],
  ["=", (desk) => desk.viewport.zoomBy(ZOOM_STEP)],
  ["-", (desk) => desk.viewport.zoomBy(1 / ZOOM_STEP)],
  [
    "escape",
    (desk) => (desk.tool.value === SELECT ? desk.select(null) : (desk.tool.value = SELECT)),
  ],
]);

export function pressOnPlan(desk: Desk, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey) return;
  const key = event.key.toLowerCase();
  const arrow = key.replace(/^arrow/, "");
  if (isDirection(arrow)) pressArrow(desk, arrow, event);
  else if (KEYS.has(key) && !event.altKey) KEYS.get(key)?.(desk);
  else return;
  event.preventDefault();
}
