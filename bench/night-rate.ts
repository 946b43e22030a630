/** Whole nights a second on one core. Run as a program, it prints the expert's on the map it is fed. */
import { readFileSync } from "node:fs";
import { playNight } from "../src/bots/play.ts";
import type { BotName } from "../src/bots/registry.ts";
import type { GameMap } from "../src/building/game-map.ts";
import type { NightSetup } from "../src/engine/setup.ts";
import { loadMap } from "../src/map/load.ts";

const ROUNDS = 9;
const NIGHTS_A_ROUND = 400;
/** The engine is still compiling until about here, on threads whose time would count. */
export const WARM_UP_NIGHTS = 4000;

export const mapFrom = (text: string): GameMap => loadMap(text).map as GameMap;
export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** By processor time, so the collector's threads count too. A night cut short counts for its part. */
export function nightsPerSecond(map: GameMap, bot: BotName, setup: Partial<NightSetup>): number {
  const nightMs = 1000 * map.rules.hourSeconds.reduce((sum, seconds) => sum + seconds);
  let seed = 0;
  const round = (): number => {
    const before = process.cpuUsage();
    let playedMs = 0;
    for (let i = 0; i < NIGHTS_A_ROUND; i++) {
      playedMs += playNight(map, { ...setup, seed: ++seed }, bot).nowMs;
    }
    const { user, system } = process.cpuUsage(before);
    return ((playedMs / nightMs) * 1e6) / (user + system);
  };
  while (seed < WARM_UP_NIGHTS) round();
  return median(Array.from({ length: ROUNDS }, round));
}

if (process.argv[1] === import.meta.filename) {
  console.log(nightsPerSecond(mapFrom(readFileSync(0, "utf8")), "expert", { night: 6 }));
}
