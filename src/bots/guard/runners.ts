import { LEAST_FAIR_WARNING_SECONDS } from "../../behaviors/warnings.ts";
import { mapped } from "../../core/mapped.ts";
import { NEVER_MS, TICK_MS, toMs } from "../../core/time.ts";
import type { Cue, PlayerView } from "../../night/player-view.ts";
import type { Kit } from "../bot.ts";
import type { Roster } from "../roster.ts";
import { RunnerWatch } from "../runner-watch.ts";
import { isSeen, type RunnerThreat, watchedRoom } from "../threats.ts";
import type { Habits } from "./habits.ts";
import { Places } from "./places.ts";
import { Post } from "./post.ts";

/** How many more links it allows for, when a runner may have to go round a cut. */
const DETOUR_LINKS = 12;
/** How long it leaves one that was in none of its rooms. */
const ABSENT_MS = 20_000;

export interface Chase {
  readonly threat: RunnerThreat;
  readonly posts: Post[];
  /** Null if no camera shows its start. Its `lair` is where it is looked for next. */
  readonly watch: RunnerWatch | null;
  /** How many times it has set off. */
  runs: number;
  /** When its run must be over. */
  runsUntilMs: number;
  absentUntilMs: number;
  /** It has been seen at home, so an empty room means that it is on its way. */
  found: boolean;
}

/** A guard's reckoning of the runners: where each hides, when to look, and where it will arrive. */
export class Runners {
  readonly chases: Chase[];

  constructor({ briefing }: Kit, { sight }: Habits) {
    const places = Places.of(briefing.building);
    this.chases = mapped(briefing.threats.runners, (threat) => {
      const { lairs, entrances, leastRunMs: warningMs, settings } = threat;
      const watched = lairs.length > 0 && sight !== "none";
      return {
        threat,
        posts: mapped(entrances, (each) => new Post(each, places.outside(each.door), true)),
        watch: watched ? new RunnerWatch({ settings, warningMs }, lairs[0]) : null,
        runs: 0,
        runsUntilMs: 0,
        absentUntilMs: 0,
        found: false,
      };
    });
  }

  setLevels({ levels, pace }: Roster): void {
    for (const { watch, threat } of this.chases) {
      if (watch) watch.level = Math.ceil((levels[threat.index] * pace) / 100);
    }
  }

  reckon(view: PlayerView, nowMs: number): void {
    for (let i = 0; i < this.chases.length; i++) {
      const chase = this.chases[i];
      chase.watch?.reckon(view, nowMs);
      if (chase.runsUntilMs !== 0 && chase.runsUntilMs <= nowMs) this.endRun(chase);
    }
  }

  hear(cue: Cue, view: PlayerView): void {
    for (const chase of this.chases) {
      if (chase.threat.id !== cue.who) continue;
      const atMs = toMs(cue.t);
      const turned = chase.runsUntilMs !== 0;
      this.endRun(chase);
      if (cue.kind !== "running") continue;
      const { leastRunMs } = chase.threat;
      const leastMs = turned ? Math.min(leastRunMs, toMs(LEAST_FAIR_WARNING_SECONDS)) : leastRunMs;
      this.beginRun(chase, view, atMs, leastMs, cue);
    }
  }

  /** Only one who misses sounds learns of a run from an empty room. */
  look(view: PlayerView, nowMs: number, missesCues: boolean): void {
    for (let i = 0; i < this.chases.length; i++) {
      const chase = this.chases[i];
      const { watch, threat } = chase;
      if (!watch || watchedRoom(view) !== watch.lair || chase.runsUntilMs !== 0) continue;
      if (isSeen(view, threat.id)) {
        chase.found = true;
      } else if (!chase.found && chase.absentUntilMs <= nowMs) {
        const next = (threat.lairs.indexOf(watch.lair) + 1) % threat.lairs.length;
        watch.lair = threat.lairs[next];
        if (next === 0) chase.absentUntilMs = nowMs + ABSENT_MS;
      } else if (chase.found && missesCues) {
        this.beginRun(chase, view, nowMs, 0, null);
      }
    }
  }

  /** When to go and look at one, so that none of its stages can finish. */
  dueMs({ watch, absentUntilMs, found }: Chase): number {
    if (!watch) return NEVER_MS;
    const dueMs = watch.dueMs();
    return Math.max(absentUntilMs, found || dueMs === NEVER_MS ? dueMs : 0);
  }

  private beginRun(
    chase: Chase,
    view: PlayerView,
    atMs: number,
    leastMs: number,
    cue: Cue | null,
  ): void {
    const { mostRunMs, settings } = chase.threat;
    const detours = view.sealed?.length || view.cut?.length ? DETOUR_LINKS : 0;
    chase.runsUntilMs = atMs + mostRunMs + detours * toMs(settings.sprintSeconds) + TICK_MS;
    chase.runs++;
    chase.watch?.ran(atMs);
    for (const post of chase.posts) {
      const { door } = post.entrance;
      if (door === (cue?.door ?? chase.threat.usualDoor)) {
        post.raise("sight", atMs + leastMs, chase.runsUntilMs);
      }
    }
  }

  private endRun(chase: Chase): void {
    chase.runsUntilMs = 0;
    for (const post of chase.posts) post.drop();
  }
}
