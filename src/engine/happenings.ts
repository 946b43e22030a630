import type { Door } from "../core/vocabulary.ts";
import type { BlackoutPhase, Cue, Outcome } from "./senses.ts";

/** What the building and its cast do, secrets included. */
export type Happening =
  | { type: "moved"; who: string; from: string; to: string }
  | { type: "waiting"; who: string; door: Door }
  | { type: "blocked"; who: string; door: Door }
  | { type: "stage"; who: string; stage: number }
  | ({ type: "cue" } & Omit<Cue, "t">)
  | { type: "hour"; hour: number }
  | { type: "blackout"; phase: BlackoutPhase }
  | { type: "ended"; outcome: Outcome };
