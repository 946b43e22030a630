import { expect, test } from "vitest";
import { completeSetup } from "../../src/engine/setup.ts";
import { isSameNight, type Mode, requestToResume, retryOf } from "../../src/modes/night-request.ts";
import { nightlySetup } from "../../src/modes/nightly.ts";
import { tellsTheStory } from "../../src/modes/story.ts";
import type { Tape } from "../../src/replay/tape.ts";
import { pizzeria, pizzeriaText } from "../pizzeria.ts";

const place = { id: "pizzeria", text: pizzeriaText, map: pizzeria };

function retryOfResumed(mode: Mode, seedDrawn = false) {
  const setup = completeSetup(pizzeria, { night: 3, seed: 7, difficulty: "hard" });
  const tape = { mode, setup, map: { id: place.id, text: place.text } } as Tape;
  return retryOf({ ...requestToResume(tape, seedDrawn), keptAs: 1 });
}

test("a resumed night starts over on today's difficulty, and keeps only a seed that was chosen", () => {
  const asked = ({ setup }) => [setup.night, setup.seed, setup.difficulty];
  expect(asked(retryOfResumed("campaign"))).toEqual([3, undefined, undefined]);
  expect(asked(retryOfResumed("custom"))).toEqual([3, 7, undefined]);
  expect(asked(retryOfResumed("custom", true))).toEqual([3, undefined, undefined]);
  expect(asked(retryOfResumed("nightly"))).toEqual([3, 7, "normal"]);
  expect(Object.keys(retryOfResumed("custom"))).toEqual(["place", "mode", "setup"]);
});

test("the nightly challenge leaves neither its seed nor its difficulty to the player", () => {
  expect(nightlySetup(pizzeria, "2026-12-25")).toMatchObject({
    seed: 20261225,
    difficulty: "normal",
  });
});

test("a win settles only the same night of the same building", () => {
  const night = (mode: Mode, setup = {}, id = "pizzeria") => ({
    place: { ...place, id },
    mode,
    setup: { night: 2, ...setup },
  });
  const others = [
    night("campaign"),
    night("practice"),
    night("campaign", { night: 3 }),
    night("campaign", {}, "classic"),
    night("custom"),
    night("endless"),
    night("nightly", { seed: 1 }),
    night("nightly", { seed: 2 }),
  ];
  const settledBy = (won) => others.filter((other) => isSameNight(won, other));
  expect(settledBy(night("campaign"))).toEqual(others.slice(0, 2));
  expect(settledBy(night("nightly", { seed: 1 }))).toEqual([others[6]]);
  for (const mode of ["direct", "playtest", "custom"] as const) {
    expect(settledBy(night(mode))).toEqual([]);
  }
});

test("only the pizzeria tells its story", () => {
  expect(tellsTheStory(place)).toBe(true);
  expect(tellsTheStory({ ...place, id: "classic" })).toBe(false);
  expect(tellsTheStory({ ...place, map: { ...pizzeria, name: "Luigi's" } })).toBe(false);
});
