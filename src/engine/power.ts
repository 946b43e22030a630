import type { Random } from "../core/random.ts";
import { TICK_MS } from "../core/time.ts";
import type { BlackoutPhase } from "./senses.ts";

/** Power is counted in millionths of a percent, so that it stays an integer. */
export const PERCENT = 1_000_000;
export const FULL_POWER = 100 * PERCENT;

/** What each 6 AM of an endless shift gives back. */
export const RECHARGE = 75 * PERCENT;

export function drainPerTick(drainPerBar: number, bars: number): number {
  return Math.round(drainPerBar * bars * ((PERCENT * TICK_MS) / 1000));
}

/** A runner's first bang on a door costs 1%, and each later one 5 points more. */
export function bangCost(earlierBangs: number): number {
  return (1 + 5 * earlierBangs) * PERCENT;
}

const LONGEST_PHASE_MS = 20_000;
const PHASE_END_CHANCE = 0.2;

/** How long a phase of a `grace` blackout lasts. */
export function drawBlackoutPhaseMs(phase: BlackoutPhase, random: Random): number {
  const beatMs = phase === "black" ? 2000 : 5000;
  let lengthMs = beatMs;
  while (lengthMs < LONGEST_PHASE_MS && !random.chance(PHASE_END_CHANCE)) lengthMs += beatMs;
  return lengthMs;
}
