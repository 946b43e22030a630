/** The facts of a catch: who came, how, after what tell, and what would have stopped them. */
import type { Behavior } from "../../behaviors/behavior.ts";
import { behaviorOf } from "../../behaviors/registry.ts";
import { CUE_EVERY_MS } from "../../behaviors/sleeper.ts";
import { Building } from "../../building/building.ts";
import type { Animatronic } from "../../building/game-map.ts";
import type { Territory } from "../../building/territory.ts";
import { toMs } from "../../core/time.ts";
import type { Door, Stopper } from "../../core/vocabulary.ts";
import { stoppersOf } from "../../map/answers.ts";
import type { Cue } from "../../night/player-view.ts";
import { type Account, type EventOf, eventsOf, spansAfter } from "./account.ts";

export interface Catch extends Account {
  animatronic: Animatronic;
  name: string;
  kind: Behavior["kind"];
  territory: Territory;
  door: Door;
  /** What this office has at that entrance that stops it. */
  stoppers: Stopper[];
  /** Null only if a very long tape has lost its earliest events. */
  tell: Cue | null;
  /** The clock when its last wait began, or else the tell's. Only a quiet one's tell comes sooner. */
  since: number;
  /** The clock when it became too late: the catch, or a sleeper's waking. */
  lastChance: number;
  /** Its steps since it was last turned away, ending in the office. */
  steps: EventOf<"moved">[];
}

/** What the player did or suffered. Without a tip of its own, the usual one against that threat fits. */
export interface Mistake {
  text: string;
  tip?: string;
}

export function catchIn(account: Account): Catch {
  const { map, endSeconds } = account;
  const building = Building.of(map);
  const moves = eventsOf(account, "moved");
  const { who, from } = moves[moves.length - 1];
  const index = map.animatronics.findIndex(({ id }) => id === who);
  const animatronic = map.animatronics[index];
  const territory = building.territories[index];
  const door = territory.doorFrom(building.room(from)) as Door;
  const cues = eventsOf(account, "cue").filter((cue) => cue.who === who);
  const turnedAway = cues.findLast(({ kind }) => kind === "retreat" || kind === "bang")?.t ?? -1;
  const woke = eventsOf(account, "woke").findLast((event) => event.who === who);
  const heard = woke ? firstWarning(account, cues) : cues.at(-1);
  return {
    ...account,
    animatronic,
    name: animatronic.name,
    kind: behaviorOf(animatronic).kind,
    territory,
    door,
    stoppers: stoppersOf(map, animatronic, door),
    tell: heard ? cueOf(heard) : null,
    since: eventsOf(account, "waiting").findLast((wait) => wait.who === who)?.t ?? heard?.t ?? 0,
    lastChance: woke?.t ?? endSeconds,
    steps: moves.filter((move) => move.who === who && move.t > turnedAway),
  };
}

function cueOf(event: EventOf<"cue">): Cue {
  const { type: _, ...cue } = event;
  return cue;
}

/** A box is heard again and again as it runs down. This is the first of its last unbroken run. */
function firstWarning(account: Account, cues: EventOf<"cue">[]): EventOf<"cue"> | undefined {
  const warnings = cues.filter(({ kind }) => kind === "unwinding");
  const dark = eventsOf(account, "blackout").at(-1)?.t ?? -1;
  return warnings.findLast(({ t }, place) => {
    const before = warnings[place - 1]?.t;
    if (before === undefined || before <= dark) return true;
    // Winding that only puts the next warning off has not ended the run.
    const wound = spansAfter(account, "wind", before).filter(({ from }) => from < t);
    const slack = wound.reduce((sum, span) => sum + span.to - span.from, 0);
    return toMs(t - before - Math.min(slack, 1)) > CUE_EVERY_MS;
  });
}
