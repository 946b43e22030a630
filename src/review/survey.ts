/** The first pass over a tape: it checks the ending, and takes down what the timeline shows. */
import type { Point } from "../building/game-map.ts";
import { TICK_MS, toMs } from "../core/time.ts";
import { NightLog } from "../night/log.ts";
import { checkEnding, rewind, type Tape } from "../replay/tape.ts";
import { type Winding, windTo } from "../replay/winding.ts";

const POWER_SAMPLES = 600;
/** Days of a shipped map. Past twice this, the oldest go, so that any tape fits in memory. */
const EVENTS_KEPT = 150_000;

export interface Survey {
  log: NightLog;
  /** Seconds and percent. */
  power: Point[];
  /** If the earliest events did not fit: the clock from which they are kept. */
  keptFromSeconds: number | null;
}

/** Throws a TapeError if the tape does not play out as it was recorded. */
export function* surveyOf(tape: Tape, eventsKept = EVENTS_KEPT): Winding<Survey> {
  const survey: Survey = { log: new NightLog(), power: [], keptFromSeconds: null };
  const { log, power } = survey;
  const listener = (): void => {
    if (log.events.length < 2 * eventsKept) return;
    log.events.splice(0, eventsKept);
    survey.keptFromSeconds = log.events[0].t;
  };
  const playback = rewind(tape, { log, listener });
  const { night } = playback;
  const [startMs, endMs] = [night.nowMs, toMs(tape.endSeconds)];
  for (let sample = 0; sample <= POWER_SAMPLES; sample++) {
    const ticks = Math.floor(((endMs - startMs) * sample) / POWER_SAMPLES / TICK_MS);
    for (const done of windTo(playback, Math.min(endMs, startMs + ticks * TICK_MS))) {
      yield (sample - 1 + done) / POWER_SAMPLES;
    }
    power.push([night.nowMs / 1000, night.view().power]);
    yield sample / POWER_SAMPLES;
  }
  checkEnding(tape, playback.runUntil(endMs));
  return survey;
}
