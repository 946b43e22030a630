import type { Door, Stopper, System } from "../core/vocabulary.ts";
import type { BlackoutPhase, Cue, Outcome } from "./senses.ts";

/** What the building and its cast do, secrets included. */
export type Happening =
  | { type: "moved"; who: string; from: string; to: string }
  | { type: "waiting"; who: string; door: Door }
  /** `by` is left out for a door. `cut` is a seal or a trigger. */
  | { type: "blocked"; who: string; door: Door; by?: Exclude<Stopper, "door"> | "cut" }
  | { type: "woke"; who: string }
  | { type: "appeared"; who: string; room: string }
  | { type: "leaped"; who: string; broke: System | "power" | null }
  /** Something that a tool did by itself, which it can put into words. */
  | { type: "tool"; tool: string; did: string; on: string }
  | { type: "trigger"; index: number }
  | { type: "stage"; who: string; stage: number }
  | ({ type: "cue" } & Omit<Cue, "t">)
  | { type: "hour"; hour: number }
  | { type: "blackout"; phase: BlackoutPhase }
  | { type: "ended"; outcome: Outcome };
