/** What a map's doors, rooms, cast and times are called in a sentence. */
import { toMs } from "../core/time.ts";
import { type Door, HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import { Building } from "./building.ts";
import type { GameMap } from "./game-map.ts";

/** Given the map, it calls an entrance that has no door in it a doorway. */
export function doorName(door: Door, map?: GameMap): string {
  if (door === "vent") return "the vent";
  const fitted = !map || (map.tools.doors?.at as Door[] | undefined)?.includes(door);
  return `the ${door} ${fitted ? "door" : "doorway"}`;
}

export function nameOf(map: GameMap, who: string): string {
  return map.animatronics.find(({ id }) => id === who)?.name ?? who;
}

export function roomName(map: GameMap, id: string): string {
  return map.rooms[Building.of(map).room(id)]?.name ?? id;
}

export function linkName(map: GameMap, from: string, to: string): string {
  return `the way between ${roomName(map, from)} and ${roomName(map, to)}`;
}

/** Rounded up, so that 0% is never shown while the lights are on. */
export function powerLabel(percent: number): string {
  return `${Math.ceil(percent)}%`;
}

/** "7.4 s" */
export function secondsLabel(seconds: number): string {
  return `${(toMs(seconds) / 1000).toFixed(1)} s`;
}

/** The clock on the office wall: "2:13 AM". An endless shift starts over after 6 AM. */
export function wallClock(map: GameMap, seconds: number): string {
  const hoursMs = map.rules.hourSeconds.map(toMs);
  const nightMs = hoursMs.reduce((sum, ms) => sum + ms);
  let leftMs = toMs(seconds) % nightMs;
  if (leftMs === 0 && seconds > 0) return `${HOURS_IN_NIGHT}:00 AM`;
  let hour = 0;
  while (leftMs >= hoursMs[hour]) leftMs -= hoursMs[hour++];
  const minutes = String(Math.floor((60 * leftMs) / hoursMs[hour])).padStart(2, "0");
  return `${hour === 0 ? 12 : hour}:${minutes} AM`;
}
