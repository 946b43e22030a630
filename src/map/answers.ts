/** Whether the office has an answer to each threat, and what to add where it has none. */
import { behaviorOf } from "../behaviors/registry.ts";
import type { Building } from "../building/building.ts";
import type { Animatronic, GameMap } from "../building/game-map.ts";
import type { LiveGraph } from "../building/live-graph.ts";
import { doorName } from "../building/wording.ts";
import type { Door, Stopper } from "../core/vocabulary.ts";
import type { SettingsProblem } from "../engine/fields.ts";
import { hopsTo } from "../graph/breadth-first.ts";
import { NONE } from "../graph/graph.ts";
import { listOf, quote } from "../json/diagnostic.ts";
import { entrancesWith } from "../tools/entrances.ts";
import { runnerPath } from "../behaviors/runner.ts";

function warning(code: string, message: string, hint: string, path: string[]): SettingsProblem[] {
  return [{ severity: "warning", code, message, hint, path }];
}

export function stoppersAt(map: GameMap, door: Door): Stopper[] {
  const held = (["mask", "flash"] as const).filter((tool) => map.tools[tool]);
  return entrancesWith(map, "doors").includes(door) ? ["door", ...held] : held;
}

/** What this office has at that entrance that stops this one: a door first, the flashlight last. */
export function stoppersOf(map: GameMap, { settings }: Animatronic, door: Door): Stopper[] {
  const stoppedBy = (settings.stoppedBy ?? []) as Stopper[];
  return stoppersAt(map, door).filter((stopper) => stoppedBy.includes(stopper));
}

/** Where a lure would draw someone from `room` away from the office, the farthest first. */
export function roomsBehind(building: Building, live: LiveGraph, room: number): number[] {
  const hops = live.hopsToOffice();
  const away = (each: number): number => (hops[each] === NONE ? hops.length : hops[each]);
  return live.steps[room]
    .filter((next) => building.hasCamera(next) && away(next) > away(room))
    .sort((a, b) => away(b) - away(a));
}

/** Whether it can be sealed off or lured back somewhere on its way to that entrance. */
function canBeHeldOff(building: Building, index: number, door: Door): boolean {
  const { map, office } = building;
  const territory = building.territories[index];
  const { graph } = territory.open();
  const doorRoom = building.doorRooms[door];
  const [reached, hops] = [territory.reach(), hopsTo(graph, doorRoom)];
  const onItsWay = (room: number): boolean => reached[room] && hops[room] !== NONE;
  const crosses = (from: number, to: number): boolean =>
    graph.has(from, to) && onItsWay(from) && (to === office ? from === doorRoom : onItsWay(to));
  const sealed = map.links.some(({ from, to, sealable }) => {
    const [a, b] = [building.room(from), building.room(to)];
    return sealable && (crosses(a, b) || crosses(b, a));
  });
  if (map.tools.seal && sealed) return true;
  if (!map.tools.lure || !map.animatronics[index].settings.lured) return false;
  return graph.edges.some(
    ({ from, to }) =>
      onItsWay(from) &&
      to !== office &&
      building.hasCamera(to) &&
      (hops[to] === NONE || hops[to] > hops[from]),
  );
}

function howToStop({ tools }: GameMap, stoppedBy: Stopper[], walks: boolean, door: Door): string {
  const ways = stoppedBy.map((stopper) =>
    stopper === "door"
      ? `put ${quote(door)} in the "doors" of "tools"`
      : `add "${stopper}": true to "tools"`,
  );
  if (ways.length === 0) {
    ways.push(
      `make a link on its way "sealable"${tools.seal ? "" : ', with "seal": true in "tools"'}`,
    );
    if (walks)
      ways.push(
        `make it "lured"${tools.lure ? " toward a room with a camera" : ', with "lure": true in "tools"'}`,
      );
  }
  return `Either ${listOf([...ways, 'change its "stoppedBy"'])}.`;
}

/** A runner keeps to its shortest way, unless something can cut that. */
function entrancesTried(building: Building, index: number): Door[] {
  const { animatronics, tools, triggers } = building.map;
  const territory = building.territories[index];
  const detours = tools.seal || triggers.some(({ then }) => then.some(({ cut }) => cut));
  if (detours || behaviorOf(animatronics[index]).kind !== "runner") return territory.entrances();
  const lastRooms = animatronics[index].starts.map((start) =>
    runnerPath(building, index, building.room(start)).at(-2),
  );
  return building.doors.filter((door) => lastRooms.includes(building.doorRooms[door]));
}

function checkEntrances(building: Building, index: number): SettingsProblem[] {
  const { map } = building;
  const animatronic = map.animatronics[index];
  const stoppedBy = animatronic.settings.stoppedBy as Stopper[];
  const open = entrancesTried(building, index)
    .filter((door) => !stoppersAt(map, door).some((stopper) => stoppedBy.includes(stopper)))
    .filter((door) => !canBeHeldOff(building, index, door));
  if (open.length === 0) return [];
  const where = listOf(open.map((door) => doorName(door, map)));
  const hint = howToStop(map, stoppedBy, behaviorOf(animatronic).kind === "walker", open[0]);
  return warning(
    "cannot-be-stopped",
    `Nothing can stop ${quote(animatronic.id)} at ${where}.`,
    hint,
    [],
  );
}

/** A `quiet` one reaches an entrance without a sound, so something must show it there. */
function checkSight(building: Building, index: number): SettingsProblem[] {
  const { map, doorRooms } = building;
  const { id, settings } = map.animatronics[index];
  if (settings.tell !== "quiet") return [];
  const lit = (door: Door): boolean =>
    !settings.hidesFromLight && (!!map.tools.flash || entrancesWith(map, "lights").includes(door));
  const blind = building.territories[index]
    .entrances()
    .find((door) => !building.hasCamera(doorRooms[door]) && !lit(door));
  if (!blind) return [];
  const message = `${quote(id)} is "quiet", and nothing shows it at ${doorName(blind, map)}.`;
  return warning(
    "cannot-be-seen",
    message,
    `Give ${quote(building.id(doorRooms[blind]))} a camera.`,
    [],
  );
}

function checkBox(building: Building, index: number): SettingsProblem[] {
  const { id, starts } = building.map.animatronics[index];
  const blind = starts.find((start) => !building.hasCamera(building.room(start)));
  if (building.map.tools.wind && blind === undefined) return [];
  const hints = [
    ...(building.map.tools.wind ? [] : ['Add "wind": true to "tools".']),
    ...(blind === undefined ? [] : [`Give ${quote(blind)} a camera.`]),
  ];
  return warning(
    "cannot-be-wound",
    `Nothing can wind the box of the sleeper ${quote(id)}.`,
    hints.join(" "),
    [],
  );
}

/** A maker who has set the drain to 0 wants a night that the power cannot end. */
function checkBangs(building: Building, index: number): SettingsProblem[] {
  const { map } = building;
  const { id, settings } = map.animatronics[index];
  if (!map.tools.power || map.rules.drainPerBar > 0) return [];
  if (!(settings.stoppedBy as Stopper[]).includes("door")) return [];
  const doors = entrancesWith(map, "doors");
  if (!entrancesTried(building, index).some((door) => doors.includes(door))) return [];
  const message = `"drainPerBar" is 0, but the bangs of the runner ${quote(id)} still cost power, and can end the night.`;
  return warning(
    "power-can-run-out",
    message,
    'For an office with no power to lose, add "power": false to "tools".',
    [],
  );
}

export function checkAnswers(building: Building, index: number): SettingsProblem[] {
  switch (behaviorOf(building.map.animatronics[index]).kind) {
    case "walker":
      return [...checkEntrances(building, index), ...checkSight(building, index)];
    case "runner":
      return [...checkEntrances(building, index), ...checkBangs(building, index)];
    case "sleeper":
      return checkBox(building, index);
    case "phantom":
      return [];
  }
}
