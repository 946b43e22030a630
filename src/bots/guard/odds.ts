import { TICK_MS, toMs } from "../../core/time.ts";
import { MAX_LEVEL } from "../../core/vocabulary.ts";
import type { Cue } from "../../night/player-view.ts";
import type { Roster } from "../roster.ts";
import type { PlaceSet } from "./places.ts";
import type { Track } from "./track.ts";
import type { Ways } from "./ways.ts";

/** What it allows for a sound that it has missed, or a step that it did not foresee. */
const DOUBT = 0.002;
/** Less of a step than this is left to add up. */
const LEAST_MOVES = 0.12;

/** A chance below this is not worth a seal's thought. */
const SLIGHT = 0.005;

/** How likely one walker is to be in each place: what a seal or a lure is chosen by. */
export class Odds {
  readonly track: Track;
  /** For each place. They add up to 1. */
  readonly chances: number[] = [];
  /** The places whose chance is more than slight. */
  likely: PlaceSet = 0;
  ways: Ways;
  /** Its steps in a millisecond, on average. */
  rate = 0;
  /** Nothing is chosen by it for now, so it follows no sound or sight. */
  shelved = false;
  private readonly missed: number;
  /** Where the next figures are worked out. Between calls it is a copy of `chances`. */
  private readonly spare: number[];
  private flowedMs = 0;
  private luredMs = -1;
  private luredTo = 0;
  private knownMs = -1;

  /** `missed` is the share of sounds that it knows that it misses. */
  constructor(track: Track, ways: Ways, missed: number) {
    this.missed = missed;
    this.track = track;
    this.ways = ways;
    for (let place = 0; place < ways.hops.length; place++) this.chances.push(DOUBT);
    this.spare = this.chances.slice();
    this.evenOver(track.haunts.starts);
  }

  setPace(roster: Roster): void {
    const { index, settings } = this.track.threat;
    this.rate = roster.levels[index] / MAX_LEVEL / roster.hurried(toMs(settings.everySeconds));
  }

  /** Lets it take its unheard steps. That no sound came tells against those that would be heard. */
  flow(nowMs: number): void {
    const { haunts, creeping } = this.track;
    const moves = Math.min(0.9, (nowMs - this.flowedMs) * this.rate);
    if (moves < LEAST_MOVES || (haunts.loud && this.missed === 0)) return;
    const silent = haunts.loud ? 0 : creeping ? haunts.near : haunts.far;
    const { chances, spare, missed } = this;
    this.flowedMs = nowMs;
    const { from, to, share } = this.ways.steps;
    for (let step = 0, count = to.length; step < count; step++) {
      const moved = chances[from[step]] * share[step] * moves;
      const next = to[step];
      const unheard = (silent >> next) & 1;
      spare[from[step]] -= moved;
      spare[next] += moved * (unheard + (1 - unheard) * missed);
    }
    this.adopt();
  }

  /** After its track has heard the same cue. */
  hear(cue: Cue): void {
    const { where, haunts } = this.track;
    const atMs = toMs(cue.t);
    const { chances, spare } = this;
    if (atMs < this.knownMs) return;
    // A sound that can have come from one place only needs no reckoning.
    const several = where === 0 || (where & (where - 1)) !== 0;
    const stepped = several && atMs > this.knownMs && cue.kind !== "retreat";
    this.knownMs = this.flowedMs = atMs;
    if (atMs === this.luredMs) return this.evenOver(1 << this.luredTo);
    if (!stepped) return this.evenOver(where || haunts.starts);
    for (let place = 0; place < spare.length; place++)
      spare[place] = ((where >> place) & 1) * DOUBT;
    const { from, to, share } = this.ways.steps;
    for (let step = 0, count = to.length; step < count; step++) {
      spare[to[step]] += ((where >> to[step]) & 1) * chances[from[step]] * share[step];
    }
    this.adopt();
  }

  seenIn(place: number, nowMs: number): void {
    this.flowedMs = nowMs;
    this.knownMs = nowMs + 1;
    this.evenOver(1 << place);
  }

  notIn(place: number): void {
    const { chances, spare, ways } = this;
    if (chances[place] === 0 || this.track.unheeded > 0) return;
    const lost = chances[place] > 0.99;
    if (!lost) {
      const scale = 1 / (1 - chances[place]);
      spare[place] = 0;
      return this.adoptScaled(scale);
    }
    for (let each = 0; each < spare.length; each++) {
      spare[each] = chances[each] + (ways.hops[each] < Infinity ? DOUBT / 10 : 0);
    }
    const { from, to, share } = ways.steps;
    for (let step = 0; step < to.length; step++) {
      if (from[step] === place) spare[to[step]] += share[step] / 10;
    }
    spare[place] = 0;
    this.adopt();
  }

  /** One that is heard at every step has followed only if a sound says so. */
  lureTo(place: number, fails: number, nowMs: number): void {
    const { chances, spare, ways } = this;
    const { loud, far, near } = this.track.haunts;
    const silent = !loud && (this.track.creeping ? near : far) & (1 << place);
    let followed = 0;
    for (let from = 0; from < spare.length; from++) {
      const follows = ways.linked[from] & (1 << place) ? 1 - Math.max(DOUBT, fails) : 0;
      followed += chances[from] * follows;
      spare[from] = chances[from] * (1 - follows);
    }
    if (silent) spare[place] += followed;
    this.luredMs = nowMs + TICK_MS;
    this.luredTo = place;
    this.adopt();
  }

  private evenOver(set: PlaceSet): void {
    const { spare } = this;
    for (let place = 0; place < spare.length; place++) spare[place] = (set >> place) & 1;
    this.adopt();
  }

  /** Takes the spare figures, scaled to add up to 1. */
  private adopt(): void {
    const { chances, spare } = this;
    let sum = 0;
    for (let place = 0; place < spare.length; place++) sum += spare[place];
    if (sum <= 0) for (let place = 0; place < spare.length; place++) spare[place] = chances[place];
    this.adoptScaled(sum <= 0 ? 1 : 1 / sum);
  }

  private adoptScaled(scale: number): void {
    const { chances, spare } = this;
    let likely = 0;
    for (let place = 0; place < spare.length; place++) {
      const chance = spare[place] * scale;
      chances[place] = spare[place] = chance;
      likely |= +(chance >= SLIGHT) << place;
    }
    this.likely = likely;
  }
}
