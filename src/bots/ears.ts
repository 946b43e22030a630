import { NEVER_MS } from "../core/time.ts";
import type { Cue } from "../night/player-view.ts";

/** Holds each cue back for a reaction time, and gives them up in the order that they came. */
export class Ears {
  private readonly waiting: { cue: Cue; dueMs: number }[] = [];

  /** When the next cue sinks in. */
  get nextMs(): number {
    return this.waiting.length === 0 ? NEVER_MS : this.waiting[0].dueMs;
  }

  hear(cue: Cue, dueMs: number): void {
    this.waiting.push({ cue, dueMs });
  }

  take(nowMs: number): Cue | undefined {
    return this.nextMs <= nowMs ? this.waiting.shift()?.cue : undefined;
  }
}
