import { NEVER_MS } from "../../core/time.ts";
import { NONE } from "../../graph/graph.ts";
import type { Command } from "../../night/command.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { SealSettings } from "../../tools/seal/seal.ts";
import type { Kit, Move } from "../bot.ts";
import { toMonitor } from "../hands.ts";
import { stopperAt } from "../threats.ts";
import type { Habits } from "./habits.ts";
import type { Odds } from "./odds.ts";
import { givesWarning, Patience } from "./patience.ts";
import { firstOf, type PlaceSet } from "./places.ts";
import type { Chase } from "./runners.ts";
import {
  MOST_CHOICES,
  type SealChoice,
  sealTable,
  type Stakes,
  UNSTOPPABLE,
  WORTH_SEALING,
} from "./seal-table.ts";
import type { Whereabouts } from "./whereabouts.ts";

// Each is in walkers kept from an entrance, as the odds have it.
const WORTH_A_LOOK = 0.15;
const WORTH_KEEPING = 0.1;

const THINKS_EVERY_MS = 1500;
/** Of the least time between a walker's steps. A second look any sooner would add nothing. */
const LOOKS_AGAIN_AFTER = 0.45;

/** Chooses the seal that sends the most of them the long way round, and the cameras that tell. */
export class Seals {
  /** When to think again, if nothing is heard or seen. */
  dueMs = 0;
  private readonly kit: Kit;
  private readonly whereabouts: Whereabouts;
  private readonly chases: Chase[];
  /** There is none where one whom no entrance stops could get past a seal in one wait. */
  private readonly patience: Patience | null;
  private stalked = false;
  /** Those who count, at the present levels. */
  private weighed: Odds[] = [];
  private flowedMs = -NEVER_MS;
  /** It has looked or sealed since it last thought. */
  private acted = true;
  private readonly costsPower: boolean;
  /** For each choice of link, what sealing it would gain. The 0.5 only makes V8 store floats. */
  private readonly worths = Array<number>(MOST_CHOICES).fill(0.5);
  /** For each `risky` place, how likely someone is there whom another seal would hold better. */
  private readonly risks: number[];
  private risky: PlaceSet = 0;
  private version = -1;
  /** What it has decided on: a place to look at, or else a link to seal or to open. */
  private look = NONE;
  private order: Command | null = null;

  constructor(kit: Kit, habits: Habits, whereabouts: Whereabouts, chases: Chase[]) {
    const { seal, power, lure } = kit.briefing.map.tools;
    this.kit = kit;
    this.whereabouts = whereabouts;
    this.chases = chases;
    const { building } = kit.briefing;
    const { stakes } = sealTable(building, building.cutSets.none);
    const warned = whereabouts.tracks.every((track) => {
      const { unstoppable, index, settings } = track.threat;
      return !unstoppable || givesWarning(track, stakes[index], !!lure && settings.lured);
    });
    this.patience = habits.patient && warned ? new Patience(chases) : null;
    this.costsPower = !!power && (seal as SealSettings).bars > 0;
    this.risks = Array<number>(whereabouts.places.count).fill(0.5);
  }

  /** After `Whereabouts.setLevels`. */
  setLevels(): void {
    const active = this.whereabouts.odds.filter(({ rate }) => rate > 0);
    const stalkers = active.filter(({ track }) => track.threat.unstoppable);
    this.stalked = stalkers.length > 0;
    this.weighed = this.stalked ? stalkers : active;
    this.patience?.setLevels(this.weighed, this.stalked);
    for (const odds of this.whereabouts.odds) {
      const { unstoppable, settings } = odds.track.threat;
      const idle = this.stalked && !unstoppable && !settings.lured;
      this.whereabouts.shelve(odds, idle && this.patience !== null);
    }
  }

  decide(view: PlayerView, nowMs: number, sees: boolean): Move | null {
    const { whereabouts } = this;
    if (view.sealing) return null;
    if (this.isPrompted(view, nowMs)) {
      this.acted = false;
      this.look = NONE;
      this.order = null;
      if (!this.cutOffRunner(view)) this.think(view, nowMs, sees);
    }
    if (this.look !== NONE && sees) {
      this.acted = true;
      return this.kit.hands.toRead(view, whereabouts.places.ids[this.look]);
    }
    const { order } = this;
    if (!order) return null;
    this.acted = true;
    if (view.monitor) this.order = null;
    return toMonitor(view) ?? order;
  }

  /** True if it thinks now, and then it also sets when it will next. */
  private isPrompted(view: PlayerView, nowMs: number): boolean {
    const { whereabouts, patience, look } = this;
    if (!patience) {
      const changed = whereabouts.version !== this.version && view.monitor;
      if (!changed && nowMs < this.dueMs) return false;
      this.version = whereabouts.version;
      this.dueMs = nowMs + THINKS_EVERY_MS;
      return true;
    }
    const alarmed = patience.isAlarmed();
    const ready =
      look === NONE
        ? !this.order && patience.isNearlyOver(this.dueMs - nowMs)
        : whereabouts.watchedMs[look] === nowMs;
    if (!alarmed && !ready && nowMs < this.dueMs) return false;
    patience.beginWait(!alarmed && !this.acted);
    this.dueMs = nowMs + patience.waitMs;
    return true;
  }

  /** True while one runs whom only a seal can stop. It takes the last link that it can. */
  private cutOffRunner(view: PlayerView): boolean {
    for (let i = 0; i < this.chases.length; i++) {
      const chase = this.chases[i];
      if (chase.runsUntilMs !== 0 && this.cutOff(chase, view)) return true;
    }
    return false;
  }

  private cutOff({ threat, posts, watch }: Chase, view: PlayerView): boolean {
    if (posts.every((post) => post.fromMs === NEVER_MS || stopperAt(post.entrance, view)))
      return false;
    const { building } = this.kit.briefing;
    const home = building.room(watch?.lair ?? building.map.animatronics[threat.index].start);
    const { butDoors, lasting } = this.whereabouts.cuts;
    const path = building.territories[threat.index].live(butDoors).pathToOffice(home);
    const link = sealTable(building, lasting).choices.find(({ from, to }) =>
      [from, to].every((id) => path.includes(building.room(id))),
    );
    this.order = link ? toSeal(link, true) : null;
    return true;
  }

  private think(view: PlayerView, nowMs: number, sees: boolean): void {
    const { cuts, places } = this.whereabouts;
    const { choices, stakes } = sealTable(places.building, cuts.lasting);
    const { worths, risks } = this;
    const oldest = cuts.lasting === cuts.butDoors ? undefined : view.sealed?.[0];
    const held = oldest
      ? choices.findIndex(({ from, to }) => from === oldest[0] && to === oldest[1])
      : NONE;
    const atStake = this.weigh(stakes, choices.length, held, nowMs);
    if (atStake < WORTH_A_LOOK && !this.patience) this.dueMs += THINKS_EVERY_MS;
    let chosen = NONE;
    for (let choice = 0; choice < choices.length; choice++) {
      if (worths[choice] > (chosen === NONE ? 0 : worths[chosen])) chosen = choice;
    }
    for (let left = sees ? this.risky & places.cameras : 0; left !== 0; left &= left - 1) {
      const place = firstOf(left);
      if (risks[place] > (this.look === NONE ? WORTH_A_LOOK : risks[this.look])) this.look = place;
    }
    const heldWorth = held === NONE ? 0 : worths[held];
    if (chosen !== NONE && worths[chosen] - heldWorth > (sees ? WORTH_SEALING : WORTH_A_LOOK)) {
      this.order = toSeal(choices[chosen], true);
    } else if (held !== NONE && this.costsPower && heldWorth < WORTH_KEEPING) {
      this.order = toSeal(choices[held], false);
    }
  }

  /** Fills in `worths` and `risks`. Returns what the best seal against each of them would gain. */
  private weigh(stakes: Stakes[], choices: number, held: number, nowMs: number): number {
    const { watchedMs } = this.whereabouts;
    const { worths, risks, weighed, stalked } = this;
    const weight = stalked ? UNSTOPPABLE : 1;
    const flows = !this.patience || nowMs - this.flowedMs >= THINKS_EVERY_MS;
    if (flows) this.flowedMs = nowMs;
    let atStake = 0;
    for (let choice = 0; choice < choices; choice++) worths[choice] = 0;
    this.risky = 0;
    for (let i = 0; i < weighed.length; i++) {
      const odds = weighed[i];
      if (flows) odds.flow(nowMs);
      const { chances, track } = odds;
      const staleMs = nowMs - Math.max(THINKS_EVERY_MS, track.gapMs * LOOKS_AGAIN_AFTER);
      const { places, gains, bests } = stakes[track.threat.index];
      for (let left = places & odds.likely; left !== 0; left &= left - 1) {
        const place = firstOf(left);
        const best = bests[place];
        const row = place * choices;
        const chance = weight * chances[place];
        for (let choice = 0; choice < choices; choice++)
          worths[choice] += chance * gains[row + choice];
        atStake += chance * best;
        const missed = best - (held === NONE ? 0 : gains[row + held]);
        if (missed < WORTH_SEALING || chances[place] > 0.9 || watchedMs[place] > staleMs) continue;
        risks[place] = (this.risky & (1 << place) ? risks[place] : 0) + chance * missed;
        this.risky |= 1 << place;
      }
    }
    return atStake;
  }
}

function toSeal({ from, to }: SealChoice, shut: boolean): Command {
  return { type: "seal", from, to, shut };
}
