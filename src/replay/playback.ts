import { NEVER_MS, TICK_MS } from "../core/time.ts";
import type { Command, TimedCommand } from "../night/command.ts";
import type { Night } from "../night/night.ts";

/** The first tick at or after `seconds`. The margin absorbs the error in numbers like 0.15. */
export function tickAtMs(seconds: number): number {
  return Math.ceil((seconds * 1000) / TICK_MS - 1e-7) * TICK_MS;
}

/** Feeds timed commands to a night. Those due in the same tick keep their order. */
export class Playback {
  readonly night: Night;
  private readonly queue: { dueMs: number; command: Command }[];
  private sent = 0;

  constructor(night: Night, commands: readonly TimedCommand[]) {
    this.night = night;
    this.queue = commands
      .map(({ t, ...command }) => ({ dueMs: tickAtMs(t), command }))
      .sort((a, b) => a.dueMs - b.dueMs);
  }

  /** Plays until the clock reaches `clockMs` or the night ends, with the commands due by then. */
  runUntil(clockMs = NEVER_MS): Night {
    const { night, queue } = this;
    const lastMs = Math.max(clockMs, night.nowMs);
    while (this.sent < queue.length && queue[this.sent].dueMs <= lastMs && !night.outcome) {
      const { dueMs, command } = queue[this.sent++];
      night.runUntil(dueMs);
      night.send(command);
    }
    night.runUntil(clockMs);
    return night;
  }
}
