import type { Random } from "../../core/random.ts";
import type { Sight } from "../bot.ts";
import { CASUAL_HABITS } from "../casual.ts";
import { EXPERT_REACTION_MS } from "../expert.ts";

type RangeMs = readonly [least: number, most: number];

/** All that sets one guard apart from another. */
export interface Habits {
  sight: Sight;
  missedCues: number;
  reactionMs: RangeMs;
  /** How long it stays on a camera. It never takes less than the time to read it. */
  onCameraMs: RangeMs;
  opensLateMs: RangeMs;
  /** It lets its odds drift for some seconds between thoughts, and makes up for that by looking. */
  patient: boolean;
  /**
   * One who makes rounds acts on sight, and reboots what has failed. One who makes none works out
   * the last safe moment for each thing, and reboots what is about to fail.
   */
  betweenRoundsMs: RangeMs | null;
}

export function expertHabits(sight: Sight): Habits {
  return {
    sight,
    missedCues: 0,
    reactionMs: [EXPERT_REACTION_MS, EXPERT_REACTION_MS],
    onCameraMs: [0, 0],
    opensLateMs: [0, 0],
    patient: sight === "all",
    betweenRoundsMs: null,
  };
}

export const CASUAL: Habits = { sight: "all", patient: false, ...CASUAL_HABITS };

export function drawMs([least, most]: RangeMs, random: Random): number {
  return least === most ? least : random.between(least, most);
}
