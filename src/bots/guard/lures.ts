import { NEVER_MS, toMs } from "../../core/time.ts";
import { NONE } from "../../graph/graph.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { Kit, Move } from "../bot.ts";
import { toWatch } from "../hands.ts";
import { hasFailed } from "../threats.ts";
import type { Habits } from "./habits.ts";
import type { Odds } from "./odds.ts";
import { firstOf } from "./places.ts";
import type { Track } from "./track.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** The danger from so many links away. Anyone farther off is left alone. */
const DANGERS = [1, 1, 0.6, 0.36, 0.22, 0.13];
/** One whom a seal or an entrance can stop is lured only from this near, since the lure may be needed. */
const STOPPABLE_HOPS = 1;
const SURE = 0.8;
/** The chance of being in reach that is worth a look, or a lure played blind. */
const WORTH_A_TRY = 0.3;
/** It begins to look this long before the lure has recharged. */
const LOOKS_AHEAD_MS = 2000;
const THINKS_EVERY_MS = 1500;
/** Where there are seals, the lure is only for someone who has a wait at an entrance ahead. */
const PATIENT_MS = 4000;

const dangerAt = (hops: number): number => (hops < DANGERS.length ? DANGERS[hops] : 0);

/** Finds whoever follows the lure, and plays it where it draws them away and nobody nearer. */
export class Lures {
  /** When to think again, if nothing is heard or seen. */
  dueMs = 0;
  private readonly kit: Kit;
  private readonly whereabouts: Whereabouts;
  private readonly followers: Odds[];
  private readonly gains: number[];
  private readonly seals: boolean;
  private readonly everyMs: number;
  private version = -1;
  /** What it has decided on: a place to look at, or else one to play in. */
  private look = NONE;
  private play = NONE;

  constructor(kit: Kit, habits: Habits, whereabouts: Whereabouts) {
    this.kit = kit;
    this.seals = kit.briefing.map.tools.seal !== undefined;
    this.everyMs = this.seals && habits.patient ? PATIENT_MS : THINKS_EVERY_MS;
    this.whereabouts = whereabouts;
    this.followers = whereabouts.odds.filter(({ track }) => track.threat.settings.lured);
    this.gains = Array<number>(whereabouts.places.count).fill(0.5);
  }

  decide(view: PlayerView, nowMs: number, sees: boolean): Move | null {
    const { whereabouts } = this;
    const waitMs = view.luring ? toMs(view.luring.secondsLeft) : 0;
    if (waitMs > LOOKS_AHEAD_MS || hasFailed(view, "lure") || !this.mayBeInReach()) {
      this.dueMs = waitMs > LOOKS_AHEAD_MS ? nowMs + waitMs - LOOKS_AHEAD_MS : NEVER_MS;
      this.version = -1;
      return null;
    }
    if (nowMs >= this.dueMs || whereabouts.version !== this.version) this.think(nowMs, sees);
    const looks = this.look !== NONE && sees;
    const place = looks ? this.look : this.play;
    if (place === NONE) return null;
    const room = whereabouts.places.ids[place];
    if (looks) return this.kit.hands.toRead(view, room);
    const command = toWatch(view, room);
    if (command) return command;
    if (!view.lureReady) return nowMs + waitMs;
    whereabouts.lureTo(place, nowMs);
    return { type: "lure", room };
  }

  private mayBeInReach(): boolean {
    for (let i = 0; i < this.followers.length; i++) {
      const { track } = this.followers[i];
      if (track.where & track.haunts.entrances || this.reachOf(track) > STOPPABLE_HOPS) return true;
    }
    return false;
  }

  /** From how many links away it is lured. */
  private reachOf({ threat }: Track): number {
    return threat.unstoppable && !this.seals ? DANGERS.length - 2 : STOPPABLE_HOPS;
  }

  private think(nowMs: number, sees: boolean): void {
    const { gains, whereabouts } = this;
    const { cameras } = whereabouts.places;
    let lookWorth = 0;
    let inReach = false;
    this.version = whereabouts.version;
    this.dueMs = NEVER_MS;
    this.look = this.play = NONE;
    for (let place = 0; place < gains.length; place++) gains[place] = 0;
    for (const odds of this.followers) {
      const { track, ways } = odds;
      if (!track.haunts.loud || !track.counts) this.dueMs = nowMs + this.everyMs;
      odds.flow(nowMs);
      const { chances } = odds;
      const reach = this.reachOf(track);
      let near = 0;
      let most = 0;
      let look = NONE;
      let worth = 0;
      for (let likely = odds.likely; likely !== 0; likely &= likely - 1) {
        const from = firstOf(likely);
        const chance = chances[from];
        if (chance < 0.01) continue;
        const danger = dangerAt(ways.hops[from]);
        let escapes = false;
        for (let left = ways.linked[from] & cameras; left !== 0; left &= left - 1) {
          const gain = danger - dangerAt(ways.hops[firstOf(left)]);
          if (gain < 0 || ways.hops[from] <= reach) gains[firstOf(left)] += chance * gain;
          escapes ||= gain > 0;
        }
        most = Math.max(most, chance);
        if (!escapes || ways.hops[from] > reach) continue;
        near += chance;
        const fresh = whereabouts.watchedMs[from] === nowMs;
        if (cameras & (1 << from) && !fresh && chance * danger > worth) {
          look = from;
          worth = chance * danger;
        }
      }
      if (near < WORTH_A_TRY || (odds.rate === 0 && most < 1)) continue;
      inReach = true;
      if (sees && most < SURE && worth > lookWorth) {
        this.look = look;
        lookWorth = worth;
      }
    }
    for (let place = 0; inReach && place < gains.length; place++) {
      if (gains[place] > (this.play === NONE ? 0.02 : gains[this.play])) this.play = place;
    }
  }
}
