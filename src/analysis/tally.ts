import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";

/** Whole percents of power, from 0 to 100. */
export const POWER_BINS = 101;

/**
 * Counts over many nights. They are all whole numbers, so tallies add up to the same result in any
 * order, and their size depends on the map alone.
 */
export interface Tally {
  runs: number;
  wins: number;
  /** For each animatronic and then for the power, the nights lost to it in each hour. */
  losses: Float64Array;
  /** For each stroke of the clock from 1 AM to 6 AM, the nights with each percent of power left. */
  power: Float64Array;
  /** For each room, how often an animatronic came into it. */
  visits: Float64Array;
}

export function emptyTally(map: GameMap): Tally {
  return {
    runs: 0,
    wins: 0,
    losses: new Float64Array((map.animatronics.length + 1) * HOURS_IN_NIGHT),
    power: new Float64Array(HOURS_IN_NIGHT * POWER_BINS),
    visits: new Float64Array(map.rooms.length),
  };
}

export function addTally(total: Tally, part: Tally): void {
  total.runs += part.runs;
  total.wins += part.wins;
  for (const name of ["losses", "power", "visits"] as const) {
    part[name].forEach((count, i) => (total[name][i] += count));
  }
}
