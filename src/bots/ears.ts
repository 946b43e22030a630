import { NEVER_MS } from "../core/time.ts";
import type { Cue } from "../night/player-view.ts";

/** Holds each cue back for a reaction time, and gives them up in the order that they came. */
export class Ears {
  /** When the next cue sinks in. */
  nextMs = NEVER_MS;
  private readonly waiting: { cue: Cue; dueMs: number }[] = [];
  /** The cues before this place in the list have sunk in. A night has too few to be worth dropping. */
  private taken = 0;

  get count(): number {
    return this.waiting.length - this.taken;
  }

  hear(cue: Cue, dueMs: number): void {
    this.waiting.push({ cue, dueMs });
    if (this.count === 1) this.nextMs = dueMs;
  }

  take(nowMs: number): Cue | undefined {
    if (this.nextMs > nowMs) return undefined;
    const { cue } = this.waiting[this.taken++];
    this.nextMs = this.count === 0 ? NEVER_MS : this.waiting[this.taken].dueMs;
    return cue;
  }
}
