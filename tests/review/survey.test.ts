import { expect, test } from "vitest";
import { readTape } from "../../src/replay/tape.ts";
import { finish } from "../../src/replay/winding.ts";
import { Reel } from "../../src/review/reel.ts";
import { surveyOf } from "../../src/review/survey.ts";
import { fixture } from "../replay/recordings.ts";
import { SLOW_TAPE } from "../replay/slow-tape.ts";

const tape = readTape(fixture("caught.json"));

test("a tape of days is surveyed a second at a time, so the work can be dropped", () => {
  const survey = surveyOf(SLOW_TAPE);
  const shares = Array.from({ length: 5 }, () => survey.next().value as number);
  expect(shares.map((share) => Math.round(share * SLOW_TAPE.endSeconds))).toEqual([0, 1, 2, 3, 4]);
});

test("where the events do not fit, the last ones are kept, and the whole tape still plays", () => {
  const whole = new Reel(tape);
  const short = new Reel(tape, finish(surveyOf(tape, 40)));
  expect(whole.keptFromSeconds).toBeNull();
  expect(short.events.length).toBeLessThan(80);
  expect(short.events).toEqual(whole.events.slice(-short.events.length));
  expect(short.keptFromSeconds).toBe(short.events[0].t);
  expect(short.debrief.headline).toBe(whole.debrief.headline);
  expect(short.frameAt(12)).toEqual(whole.frameAt(12));
});
