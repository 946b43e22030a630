import type { Odds } from "./odds.ts";
import { firstOf } from "./places.ts";
import type { Chase } from "./runners.ts";
import { type Stakes, UNSTOPPABLE, WORTH_SEALING } from "./seal-table.ts";
import type { Track } from "./track.ts";

const LEAST_MS = 1500;
const MOST_MS = 8000;
/** Its usual wait, in the quickest walker's times between steps. */
const STEPS = 1.5;
const STEPS_WHEN_STALKED = 1;
/** While it finds nothing to do, the wait grows to this many times the usual. */
const IDLE_FACTOR = 2;
/** If it is awake anyway, it thinks when this share of the wait is left, and is spared a waking. */
const EARLY = 0.4;
/** Its wait while those whom no entrance stops are far off: each will be heard as it comes near. */
const DOZE_MS = 30_000;
/** It dozes only if their steps leave this long to put down what is in hand, and seal. */
const DOZE_GAP_MS = 3500;

/** How long the expert leaves the seals alone. Its looks make up for what the odds drift by then. */
export class Patience {
  waitMs = LEAST_MS;
  private readonly chases: Chase[];
  private stalkers: Odds[] = [];
  private usualMs = LEAST_MS;
  private sounds = 0;

  constructor(chases: Chase[]) {
    this.chases = chases;
  }

  /** `weighed` are those whom a seal is chosen against. If `stalked`, no entrance stops them. */
  setLevels(weighed: Odds[], stalked: boolean): void {
    let gapMs = MOST_MS;
    for (const { track } of weighed) gapMs = Math.min(gapMs, track.gapMs);
    this.usualMs = Math.max(LEAST_MS, Math.round(gapMs * (stalked ? STEPS_WHEN_STALKED : STEPS)));
    this.stalkers = stalked ? weighed : [];
  }

  /** Whether a runner, or one whom no entrance stops, has been heard since the last call. */
  isAlarmed(): boolean {
    const { stalkers, chases, sounds } = this;
    this.sounds = 0;
    for (let i = 0; i < stalkers.length; i++) this.sounds += stalkers[i].track.sounds;
    for (let i = 0; i < chases.length; i++) this.sounds += chases[i].runs;
    return this.sounds !== sounds;
  }

  isNearlyOver(leftMs: number): boolean {
    return leftMs <= this.waitMs * EARLY;
  }

  /** It is `idle` if its last thought led to nothing. */
  beginWait(idle: boolean): void {
    const grownMs = Math.min(this.waitMs + LEAST_MS, IDLE_FACTOR * this.usualMs);
    this.waitMs = this.mayDoze() ? DOZE_MS : Math.min(MOST_MS, idle ? grownMs : this.usualMs);
  }

  private mayDoze(): boolean {
    const { stalkers } = this;
    for (let i = 0; i < stalkers.length; i++) {
      const { where, haunts, gapMs } = stalkers[i].track;
      if (where & haunts.near || gapMs < DOZE_GAP_MS) return false;
    }
    return stalkers.length > 0;
  }
}

/**
 * Whether each seal that must stop it is announced: by a sound as it steps up to that seal, or by
 * being worth shutting one step sooner. The second leaves less time, so it needs a lure to fall back on.
 */
export function givesWarning(
  { haunts, quiet }: Track,
  { gains, bests }: Stakes,
  lurable: boolean,
): boolean {
  if (haunts.loud) return true;
  const choices = gains.length / bests.length;
  for (let from = 0; from < bests.length; from++) {
    if (haunts.entrances & (1 << from)) continue;
    const silent = quiet && haunts.near & (1 << from) ? haunts.near : haunts.far;
    for (let left = haunts.next[from] & silent; left !== 0; left &= left - 1) {
      const to = firstOf(left);
      if (to === bests.length || bests[to] < WORTH_SEALING) continue;
      const choice = gains.indexOf(bests[to], to * choices) - to * choices;
      if (!lurable || UNSTOPPABLE * gains[from * choices + choice] < WORTH_SEALING) return false;
    }
  }
  return true;
}
