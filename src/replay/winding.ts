/** Plays a tape a little at a time. One of a few kilobytes can hold days, and take minutes to play. */
import { toMs } from "../core/time.ts";
import type { NightEvent } from "../night/events.ts";
import type { Playback } from "./playback.ts";
import { rewind, type Tape } from "./tape.ts";

/** Of the night's clock. The busiest map plays this much in a few milliseconds. */
const STEP_MS = 1000;

/** Work that pauses often, to say how much of it is done, from 0 to 1. */
export type Winding<Result = void> = Generator<number, Result>;

/** The same as `playback.runUntil(clockMs)`. */
export function* windTo(playback: Playback, clockMs: number): Winding {
  const { night } = playback;
  const fromMs = night.nowMs;
  while (night.nowMs + STEP_MS < clockMs && !night.outcome) {
    playback.runUntil(night.nowMs + STEP_MS);
    yield (night.nowMs - fromMs) / (clockMs - fromMs);
  }
  playback.runUntil(clockMs);
}

/** Does all that is left of the work. */
export function finish<Result>(winding: Winding<Result>): Result {
  for (;;) {
    const step = winding.next();
    if (step.done) return step.value;
  }
}

/** A tape's events, with no more than a step's worth in memory. */
export function* eventsOf(tape: Tape): Generator<NightEvent> {
  const events: NightEvent[] = [];
  const playback = rewind(tape, { listener: (event) => events.push(event) });
  for (const _ of windTo(playback, toMs(tape.endSeconds))) yield* events.splice(0);
  yield* events;
}
