/**
 * Prints a bot's whole nights a second on one core, on the map that it is fed. Its arguments are the
 * bot, and the night's setup as JSON. `nights.bench.ts` bundles it with the command line.
 */
import { readFileSync } from "node:fs";
import { playNight } from "../src/bots/play.ts";
import type { BotName } from "../src/bots/registry.ts";
import type { GameMap } from "../src/building/game-map.ts";
import { inlineMore } from "../src/cli/inlining.ts";
import type { NightSetup } from "../src/engine/setup.ts";
import { loadMap } from "../src/map/load.ts";

export interface NightRate {
  /** The warm-up by the wall clock, with the compiling that a short analysis has to wait for. */
  cold: number;
  /** By processor time, so the collector's threads count too. A night cut short counts for its part. */
  warm: number;
}

const ROUNDS = 9;
const NIGHTS_A_ROUND = 400;
/** The engine is still compiling until about here, on threads whose time would count. */
const WARM_UP_NIGHTS = 4000;

function measure(map: GameMap, bot: BotName, setup: Partial<NightSetup>): NightRate {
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
  const startMs = performance.now();
  while (seed < WARM_UP_NIGHTS) round();
  const cold = (WARM_UP_NIGHTS * 1000) / (performance.now() - startMs);
  const rates = Array.from({ length: ROUNDS }, round).sort((a, b) => a - b);
  return { cold, warm: rates[ROUNDS >> 1] };
}

inlineMore();
const [bot = "expert", setup = '{ "night": 6 }'] = process.argv.slice(2);
const map = loadMap(readFileSync(0)).map as GameMap;
console.log(JSON.stringify(measure(map, bot as BotName, JSON.parse(setup) as Partial<NightSetup>)));
