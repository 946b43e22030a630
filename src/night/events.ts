import type { Door } from "../core/vocabulary.ts";
import type { Command } from "./command.ts";
import type { BlackoutPhase, Cue, Outcome } from "./player-view.ts";

export type Happening =
  | { type: "command"; command: Command }
  | { type: "moved"; who: string; from: string; to: string }
  | { type: "waiting"; who: string; door: Door }
  | { type: "blocked"; who: string; door: Door }
  | { type: "stage"; who: string; stage: number }
  | ({ type: "cue" } & Omit<Cue, "t">)
  | { type: "hour"; hour: number }
  | { type: "blackout"; phase: BlackoutPhase }
  | { type: "ended"; outcome: Outcome };

/** What really happened, secrets included: for traces, tapes and analysis, never for play. */
export type NightEvent = { t: number } & Happening;

export type NightListener = (event: NightEvent) => void;
