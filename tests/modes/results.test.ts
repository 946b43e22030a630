import { expect, test } from "vitest";
import { challengesFor, customSetup } from "../../src/modes/challenges.ts";
import { nightlyDate, nightlySetup } from "../../src/modes/nightly.ts";
import {
  achievementsOf,
  type FinishedNight,
  marksFor,
  pointsFor,
  starsFor,
} from "../../src/modes/results.ts";
import { completeSetup } from "../../src/engine/setup.ts";
import { progressOn, withAchievements } from "../../src/save/progress.ts";
import { pizzeria as map } from "../pizzeria.ts";
import { pizzeria } from "../pizzeria.ts";

const LOST = { seconds: 100, hour: 1, power: 70, outcome: "caught" };

function finished(setup = {}, more = {}): FinishedNight {
  const view = { seconds: 360, hour: 6, power: 10, outcome: "survived" as const };
  return {
    map,
    mode: "campaign",
    setup: completeSetup(map, setup),
    view,
    speed: 1,
    xray: false,
    ...more,
  };
}

test("points are seconds plus a bonus for surviving, multiplied by the levels", () => {
  const setup = customSetup(pizzeria, [8, 8, 8, 8], "lose");
  expect(pointsFor(finished(setup))).toBe((360 + 500 + 20 * 10) * 3);
  expect(pointsFor(finished(setup, { view: LOST }))).toBe(100 * 3);
});

test("easier settings are marked", () => {
  expect(marksFor(finished({ night: 2 }))).toEqual(["night 2"]);
  expect(marksFor(finished({ difficulty: "easy" }, { speed: 0.5, view: LOST }))).toEqual([
    "night 1",
    "lost",
    "easy",
    "50% speed",
  ]);
});

test("only a won campaign night moves the campaign on", () => {
  expect(achievementsOf(finished({ night: 2 }))).toEqual({ won: [2], next: 3 });
  expect(achievementsOf(finished({ night: 6 }))).toEqual({ won: [6], next: 6 });
  expect(achievementsOf(finished({}, { view: LOST }))).toEqual({});
  expect(achievementsOf(finished({}, { mode: "practice" }))).toEqual({});
});

test("a challenge counts only without the x-ray", () => {
  const setup = customSetup(pizzeria, [20, 20, 20, 20], "lose");
  expect(achievementsOf(finished(setup, { mode: "custom" }))).toEqual({
    challenges: ["all-twenty"],
  });
  expect(achievementsOf(finished(setup, { mode: "custom", xray: true }))).toEqual({});
});

test("a map gets only the challenges that its cast can make", () => {
  const ids = (animatronics) => challengesFor({ ...map, animatronics }).map(({ id }) => id);
  expect(ids(map.animatronics)).toHaveLength(5);
  expect(ids(map.animatronics.slice(0, 1))).toEqual(["full-house", "all-twenty"]);
  expect(ids([])).toEqual([]);
});

test("stars come from the last night, a challenge and a long endless shift", () => {
  const earned = (gained) => {
    const progress = progressOn(withAchievements([], { map: "m", ...gained }), "m");
    return starsFor(map, progress).map((star) => star.earned);
  };
  expect(earned({ won: [5], endlessHours: 8 })).toEqual([false, false, false]);
  expect(earned({ won: [6], challenges: ["footsteps"], endlessHours: 9 })).toEqual([
    true,
    true,
    true,
  ]);
});

test("the nightly challenge takes its seed from the date, and a night from the later half", () => {
  const month = Array.from({ length: 20 }, (_, day) => nightlySetup(map, `2027-01-${10 + day}`));
  expect(month[0].seed).toBe(20270110);
  expect(nightlyDate(20270110)).toBe("2027-01-10");
  expect(new Set(month.map(({ night }) => night))).toEqual(new Set([4, 5, 6]));
});
