import type { Random } from "../core/random.ts";
import type { Command } from "../night/command.ts";
import type { PlayerView } from "../night/player-view.ts";
import type { Briefing } from "./briefing.ts";
import type { Hands } from "./hands.ts";

/** A command to give now, or the time to sleep until if no news comes first. */
export type Move = Command | number;

/** What its cameras show it: everyone, only a runner's stage and a box's charge, or nothing. */
export type Sight = "all" | "gauges" | "none";

/** A player for one night. It never holds the night itself, so it cannot know a secret. */
export interface Bot {
  /** It neither changes a view nor reads it later, so one view can serve it all night. */
  readonly keepsNoView?: boolean;
  /** After a command, it has nothing to decide before this unless there is news. */
  readonly wakeMs?: number;
  /** Called once after every stretch of the night, even while its hands are busy. */
  notice(view: PlayerView, nowMs: number): void;
  /** Called only while its hands are free. */
  decide(view: PlayerView, nowMs: number): Move;
}

/** All that a bot is given at 12 AM. */
export interface Kit {
  briefing: Briefing;
  hands: Hands;
  random: Random;
}
