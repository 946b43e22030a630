import { NEVER_MS } from "../core/time.ts";
import type { Cue } from "../night/player-view.ts";

/** Holds each cue back for a reaction time, and gives them up in the order that they came. */
export class Ears {
  /** When the next cue sinks in. */
  nextMs = NEVER_MS;
  private readonly waiting: { cue: Cue; dueMs: number }[] = [];

  get count(): number {
    return this.waiting.length;
  }

  hear(cue: Cue, dueMs: number): void {
    if (this.waiting.push({ cue, dueMs }) === 1) this.nextMs = dueMs;
  }

  take(nowMs: number): Cue | undefined {
    if (this.nextMs > nowMs) return undefined;
    const { waiting } = this;
    const cue = waiting.shift()?.cue;
    this.nextMs = waiting.length === 0 ? NEVER_MS : waiting[0].dueMs;
    return cue;
  }
}
