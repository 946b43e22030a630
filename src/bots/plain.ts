import type { GameMap } from "../building/game-map.ts";
import { entrancesWith } from "../tools/entrances.ts";
import type { Briefing } from "./briefing.ts";

const PLAIN_TOOLS = ["doors", "lights", "power", "monitor"];

function check({ map, doors, threats }: Briefing): boolean {
  const { walkers, runners } = threats;
  return (
    map.triggers.length === 0 &&
    map.rules.endlessHaste === 0 &&
    Object.keys(map.tools).every((tool) => PLAIN_TOOLS.includes(tool)) &&
    entrancesWith(map, "doors").length === doors.length &&
    entrancesWith(map, "lights").length === doors.length &&
    map.animatronics.every(({ starts, asleep }) => starts.length === 1 && !asleep) &&
    walkers.every(({ settings }) => settings.tell === "door") &&
    [...walkers, ...runners].every(({ settings }) => settings.stoppedBy.includes("door"))
  );
}

const known = new WeakMap<GameMap, boolean>();

/**
 * Whether every threat names its door, and a door and a light answer it. There the building need
 * not be kept in mind, and the simpler bots play: scripts rely on their exact results.
 */
export function isPlain(briefing: Briefing): boolean {
  let plain = known.get(briefing.map);
  if (plain === undefined) known.set(briefing.map, (plain = check(briefing)));
  return plain;
}
