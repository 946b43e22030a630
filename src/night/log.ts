import type { TimedCommand } from "./command.ts";
import type { NightEvent } from "./events.ts";

/** A tool, and what it is used on: a door, a room, or "" for nothing in particular. */
export interface Use {
  tool: string;
  on: string;
}

/** A stretch of the night, in seconds, with one door shut, one light on, one camera watched… */
export type UseSpan = Use & { from: number; to: number };

/** All that happened in a night, as the night itself tells it. */
export class NightLog {
  readonly events: NightEvent[] = [];
  /** The power that each bang and each leap took. */
  readonly losses: { who: string; percent: number }[] = [];
  private readonly begun: UseSpan[] = [];
  private open: UseSpan[] = [];

  /** These are in use from now on, and no others. */
  noteUses(uses: readonly Use[], seconds: number): void {
    const before = this.open;
    this.open = uses.map(({ tool, on }) => {
      const going = before.find((span) => span.tool === tool && span.on === on);
      if (going) return going;
      const span = { tool, on, from: seconds, to: Infinity };
      this.begun.push(span);
      return span;
    });
    for (const span of before) if (!this.open.includes(span)) span.to = seconds;
  }

  /** In order of starting. Those still going on end at `endSeconds`. */
  spans(endSeconds: number): UseSpan[] {
    return this.begun
      .map((span) => ({ ...span, to: Math.min(span.to, endSeconds) }))
      .filter(({ from, to }) => to > from);
  }

  /** Every command that was sent, refused or not. */
  commands(): TimedCommand[] {
    return this.events.flatMap((event) =>
      event.type === "command" ? [{ t: event.t, ...event.command }] : [],
    );
  }
}
