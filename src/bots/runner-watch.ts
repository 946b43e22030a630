import { WATCHED_LOSS } from "../behaviors/runner.ts";
import { NEVER_MS, toMs } from "../core/time.ts";
import { MAX_LEVEL } from "../core/vocabulary.ts";
import type { PlayerView } from "../night/player-view.ts";
import type { RunnerFoe } from "./foes.ts";
import { watchedRoom } from "./threats.ts";

type Timed = Pick<RunnerFoe, "settings" | "warningMs">;

/** Time to finish another errand, raise the monitor and pick the camera. */
const LEAD_MS = 800;

/** With stages shorter than this, holding a runner back would take the whole night. */
const SHORTEST_HOLDABLE_STAGE_MS = 1800;

/** The expert's reckoning of a runner's timer: never less than the truth. */
export class RunnerWatch<Foe extends Timed = Timed> {
  readonly foe: Foe;
  lair: string;
  level = 0;
  private readonly shortestStagePoints: number;
  private points = 0;
  private reckonedMs = NEVER_MS;
  private stillUntilMs = 0;

  constructor(foe: Foe, lair: string) {
    this.foe = foe;
    this.lair = lair;
    this.shortestStagePoints = Math.ceil(MAX_LEVEL * toMs(foe.settings.stageSeconds) * 0.75);
  }

  /** The monitor has been as `view` shows it since the last call. */
  reckon(view: PlayerView, nowMs: number): void {
    const elapsedMs = nowMs - Math.max(this.reckonedMs, this.stillUntilMs);
    this.reckonedMs = nowMs;
    if (elapsedMs <= 0) return;
    const gain = this.level * elapsedMs;
    this.points =
      watchedRoom(view) === this.lair
        ? Math.max(0, this.points - WATCHED_LOSS * gain)
        : Math.min(2 * this.shortestStagePoints, this.points + gain);
  }

  ran(cueMs: number): void {
    this.points = 0;
    this.stillUntilMs = cueMs + this.foe.warningMs + toMs(this.foe.settings.restSeconds);
  }

  /** When to go and look, so that no stage can finish. */
  dueMs(): number {
    const { level, shortestStagePoints } = this;
    if (level === 0 || shortestStagePoints < level * SHORTEST_HOLDABLE_STAGE_MS) return NEVER_MS;
    const leftMs = Math.floor((shortestStagePoints - this.points) / level);
    return Math.max(this.reckonedMs, this.stillUntilMs) + leftMs - LEAD_MS;
  }

  /** When its timer will be back at zero, if it is watched after that delay. */
  woundBackMs(delayMs = 0): number {
    const { level, reckonedMs } = this;
    if (level === 0) return reckonedMs;
    const points = this.points + level * delayMs;
    return reckonedMs + delayMs + Math.ceil(points / (WATCHED_LOSS * level));
  }
}
