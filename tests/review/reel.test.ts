import { expect, test } from "vitest";
import { readTape, TapeError } from "../../src/replay/tape.ts";
import { Reel } from "../../src/review/reel.ts";
import { fixture } from "../replay/recordings.ts";

const tape = readTape(fixture("caught.json"));

test("a moment looks the same whether it is reached forward or backward", () => {
  const reel = new Reel(tape);
  const times = [0, 12.35, 100, 259.65, 259.7];
  const forward = times.map((seconds) => reel.frameAt(seconds));
  expect(times.toReversed().map((seconds) => reel.frameAt(seconds))).toEqual(forward.toReversed());
  expect(forward.map(({ view }) => view.seconds)).toEqual(times);
  expect(reel.frameAt(9999).inspection.hash).toBe(tape.hash);
});

test("the timeline's spans agree with the night at every second", () => {
  const reel = new Reel(tape);
  for (let seconds = 0; seconds < reel.endSeconds; seconds++) {
    const { shut, light, monitor, camera } = reel.frameAt(seconds).view;
    const uses = reel.spans
      .filter(({ from, to }) => from <= seconds && seconds < to)
      .map(({ tool, on }) => `${tool} ${on}`);
    const seen = [
      ...shut.map((door) => `doors ${door}`),
      light && `lights ${light}`,
      monitor && `monitor ${camera}`,
    ];
    expect(uses.sort()).toEqual(seen.filter((use) => typeof use === "string").sort());
  }
});

test("the fatal threat runs from the missed cue to the end", () => {
  const { threats, debrief } = new Reel(tape);
  expect(threats).toContainEqual({
    who: "bonnie",
    door: "left",
    from: debrief.missedCue?.t,
    to: 259.7,
  });
});

test("a late start begins at its own hour, and the power curve spans the tape", () => {
  const reel = new Reel(readTape(fixture("endless.json")));
  expect([reel.clamp(0), reel.power[0][0]]).toEqual([60, 60]);
  expect(reel.power.at(-1)).toEqual([230, 87.209]);
});

test("a tape that plays out differently is never shown", () => {
  expect(() => new Reel({ ...tape, commands: [] })).toThrow(TapeError);
});
