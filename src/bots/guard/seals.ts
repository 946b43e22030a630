import { NEVER_MS } from "../../core/time.ts";
import { NONE } from "../../graph/graph.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { SealSettings } from "../../tools/seal/seal.ts";
import type { Kit, Move } from "../bot.ts";
import { toMonitor, toWatch } from "../hands.ts";
import { stopperAt } from "../threats.ts";
import type { Chase } from "./runners.ts";
import { type SealChoice, sealTable } from "./seal-table.ts";
import type { Whereabouts } from "./whereabouts.ts";

// Each is in walkers kept from an entrance, as the odds have it.
const WORTH_SEALING = 0.45;
const WORTH_A_LOOK = 0.15;
const WORTH_KEEPING = 0.1;

/** While one whom no entrance stops is about, it counts for this many, and any other for that. */
const UNSTOPPABLE = 2;
const BESIDE_UNSTOPPABLE = 0.1;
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
  private readonly costsPower: boolean;
  private readonly risks: number[];
  private version = -1;
  private usualWeight = 1;
  /** What it has decided on: a place to look at, or else a link to seal or to open. */
  private look = NONE;
  private order: { from: string; to: string; shut: boolean } | null = null;

  constructor(kit: Kit, whereabouts: Whereabouts, chases: Chase[]) {
    const { seal, power } = kit.briefing.map.tools;
    this.kit = kit;
    this.whereabouts = whereabouts;
    this.chases = chases;
    this.costsPower = !!power && (seal as SealSettings).bars > 0;
    this.risks = Array.from(whereabouts.watchedMs, () => 0.5);
  }

  decide(view: PlayerView, nowMs: number, sees: boolean): Move | null {
    const { whereabouts } = this;
    if (view.sealing) return null;
    if (nowMs >= this.dueMs || (whereabouts.version !== this.version && view.monitor)) {
      this.version = whereabouts.version;
      this.dueMs = nowMs + THINKS_EVERY_MS;
      this.look = NONE;
      this.order = null;
      if (!this.cutOffRunner(view)) this.think(view, nowMs, sees);
    }
    if (this.look !== NONE && sees) {
      return toWatch(view, whereabouts.places.ids[this.look]) ?? this.kit.hands.readMs;
    }
    const { order } = this;
    if (!order) return null;
    if (view.monitor) this.order = null;
    return toMonitor(view) ?? { type: "seal", ...order };
  }

  /** True while one runs whom only a seal can stop. It takes the last link that it can. */
  private cutOffRunner(view: PlayerView): boolean {
    const { building } = this.kit.briefing;
    for (const { threat, posts, watch, runsUntilMs } of this.chases) {
      if (runsUntilMs === 0) continue;
      if (posts.every((post) => post.fromMs === NEVER_MS || stopperAt(post.entrance, view)))
        continue;
      const home = building.room(watch?.lair ?? building.map.animatronics[threat.index].start);
      const { butDoors, lasting } = this.whereabouts.cuts;
      const path = building.territories[threat.index].live(butDoors).pathToOffice(home);
      const link = sealTable(building, lasting).choices.find(({ from, to }) =>
        [from, to].every((id) => path.includes(building.room(id))),
      );
      this.order = link ? { from: link.from, to: link.to, shut: true } : null;
      return true;
    }
    return false;
  }

  private think(view: PlayerView, nowMs: number, sees: boolean): void {
    const { odds: all, cuts, places } = this.whereabouts;
    const { choices, best } = sealTable(places.building, cuts.lasting);
    const oldest = view.sealed?.[0];
    let held: SealChoice | null = null;
    let heldWorth = 0;
    let chosen: SealChoice | null = null;
    let chosenWorth = 0;
    this.usualWeight = 1;
    for (const odds of all) {
      odds.flow(nowMs);
      if (odds.rate > 0 && odds.track.threat.unstoppable) this.usualWeight = BESIDE_UNSTOPPABLE;
    }
    for (const choice of choices) {
      const worth = this.worthOf(choice);
      if (choice.from === oldest?.[0] && choice.to === oldest[1]) {
        held = choice;
        heldWorth = worth;
      } else if (worth > chosenWorth) {
        chosen = choice;
        chosenWorth = worth;
      }
    }
    if (sees) this.look = this.placeToLook(held, best, nowMs);
    if (chosen && chosenWorth - heldWorth > (sees ? WORTH_SEALING : WORTH_A_LOOK)) {
      this.order = { from: chosen.from, to: chosen.to, shut: true };
    } else if (
      held &&
      this.costsPower &&
      heldWorth < WORTH_KEEPING &&
      cuts.lasting !== cuts.butDoors
    ) {
      this.order = { from: held.from, to: held.to, shut: false };
    }
  }

  private worthOf({ gains }: SealChoice): number {
    let worth = 0;
    for (const odds of this.whereabouts.odds) {
      if (odds.rate === 0) continue;
      const { chances } = odds;
      const gain = gains[odds.track.threat.index];
      let sum = 0;
      for (let place = 0; place < gain.length; place++) sum += chances[place] * gain[place];
      worth += sum * (odds.track.threat.unstoppable ? UNSTOPPABLE : this.usualWeight);
    }
    return worth;
  }

  /** Where someone is likeliest to be whom another seal would hold better. */
  private placeToLook(held: SealChoice | null, best: Float32Array[], nowMs: number): number {
    const { odds: all, places, watchedMs } = this.whereabouts;
    const { risks } = this;
    for (let place = 0; place < risks.length; place++) risks[place] = 0;
    for (const odds of all) {
      if (odds.rate === 0) continue;
      const { chances, track } = odds;
      const most = best[track.threat.index];
      const now = held?.gains[track.threat.index];
      const weight = odds.track.threat.unstoppable ? UNSTOPPABLE : this.usualWeight;
      const staleMs = nowMs - Math.max(THINKS_EVERY_MS, track.gapMs * LOOKS_AGAIN_AFTER);
      for (let place = 0; place < most.length; place++) {
        const missed = most[place] - (now ? now[place] : 0);
        if (missed < WORTH_SEALING || chances[place] > 0.9 || watchedMs[place] > staleMs) continue;
        risks[place] += weight * chances[place] * missed;
      }
    }
    let look = NONE;
    for (let place = 0; place < risks.length; place++) {
      if (!(places.cameras & (1 << place))) continue;
      if (risks[place] > (look === NONE ? WORTH_A_LOOK : risks[look])) look = place;
    }
    return look;
  }
}
