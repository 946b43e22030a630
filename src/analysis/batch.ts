import { playOut } from "../bots/play.ts";
import { type BotName, BOTS } from "../bots/registry.ts";
import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import { Building } from "../building/building.ts";
import type { NightEvent } from "../night/events.ts";
import { Night } from "../night/night.ts";
import { emptyTally, POWER_BINS, type Tally } from "./tally.ts";

/** Plays a night to its end, in place of a built-in bot. */
export type Player = (night: Night) => void;

/** One bot on one night, over a run of seeds. */
export interface Batch {
  night: number;
  /** A built-in bot, or what to call the worker's own player. */
  bot: string;
  firstSeed: number;
  runs: number;
  /** Levels to try in place of the map's. */
  levels?: number[][];
  /** Count only wins and losses, which is faster. */
  outcomesOnly?: boolean;
}

function countPower(tally: Tally, hour: number, percent: number): void {
  tally.power[(hour - 1) * POWER_BINS + Math.round(percent)]++;
}

function countEnding(tally: Tally, night: Night): void {
  const { outcome, caught, hour } = night.view();
  const { animatronics } = night.map;
  tally.runs++;
  if (outcome === "survived") {
    tally.wins++;
    return;
  }
  const cause = caught
    ? animatronics.findIndex(({ id }) => id === caught.who)
    : animatronics.length;
  tally.losses[cause * HOURS_IN_NIGHT + hour]++;
  // Leaving these nights out would make the power look best on the nights where it is worst.
  if (!caught)
    for (let later = hour + 1; later <= HOURS_IN_NIGHT; later++) countPower(tally, later, 0);
}

/** Plays at least one night, and then stops early if `hasTime` says so. */
export function playBatch(
  map: GameMap,
  batch: Batch,
  hasTime = (): boolean => true,
  play: Player = (night) => playOut(night, BOTS[batch.bot as BotName]),
): Tally {
  const building = Building.of(map);
  const tally = emptyTally(map);
  let night: Night;
  const listener = (event: NightEvent): void => {
    if (event.type === "moved") tally.visits[building.room(event.to)]++;
    else if (event.type === "hour") countPower(tally, event.hour, night.view().power);
  };
  do {
    const seed = batch.firstSeed + tally.runs;
    const setup = { night: batch.night, seed, levels: batch.levels ?? null };
    night = new Night(map, setup, batch.outcomesOnly ? {} : { listener });
    play(night);
    countEnding(tally, night);
  } while (tally.runs < batch.runs && hasTime());
  return tally;
}
