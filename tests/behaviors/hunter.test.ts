import { expect, test } from "vitest";
import {
  CORRIDOR,
  freePower,
  gaps,
  mean,
  overSeeds,
  scenario,
  TWO_HALLS,
} from "../night/scenario.ts";

const cast = { freddy: { behavior: "hunter" } } as const;

test("shutting the left door sends the hunter to the right one", () => {
  const night = scenario(TWO_HALLS, cast).shut("left").runUntilOver();
  expect(night.pathOf("freddy")).toEqual(["stage", "dining", "east-hall", "east-corner", "office"]);
});

test("between two ways of the same length it draws at random", () => {
  const doors = overSeeds(
    400,
    (seed) => scenario(TWO_HALLS, cast, { seed }).runUntilOver().view.caught?.door,
  );
  expect(mean(doors.map((door) => door === "left"))).toBeCloseTo(0.5, 1);
});

test("it counts links, not their costs", () => {
  const links = ["a 9 b left office", "a - c - d right office"];
  expect(scenario({ links }, cast).runUntilOver().pathOf("freddy")).toEqual(["a", "b", "office"]);
});

test("it searches afresh for every move", () => {
  const night = scenario(TWO_HALLS, cast).shut("right").runUntilNext("moved").runUntilNext("moved");
  night.open("right").shut("left").runUntilOver();
  expect(night.pathOf("freddy").slice(2, 5)).toEqual(["west-hall", "dining", "east-hall"]);
});

test("with no path it stays", () => {
  expect(scenario(CORRIDOR, cast).shut("left").runUntilOver().pathOf("freddy")).toEqual(["stage"]);
});

test("blocked with no path, it steps to a neighbor, and rests for 25 s", () => {
  const night = scenario(CORRIDOR, cast).runUntilNext("waiting").shut("left");
  expect(night.runUntilNext("blocked").inspect("freddy")).toMatchObject({
    room: "hall",
    doing: "resting",
    secondsLeft: 25,
  });
});

test("it stands still while its room is watched", () => {
  const night = scenario(CORRIDOR, cast).watch("stage").runTo(100);
  expect(night.pathOf("freddy")).toEqual(["stage"]);
  expect(night.watch("corner").runFor(9).pathOf("freddy")).toContain("dining");
});

test("watching stops neither its wait nor its blocked step", () => {
  const atDoor = () => scenario(CORRIDOR, cast).runUntilNext("waiting");
  expect(atDoor().watch("corner").runFor(10).view.outcome).toBe("caught");
  expect(atDoor().shut("left").watch("corner").runFor(10).inspect("freddy").room).toBe("hall");
});

test("the gaps between its chances run from half to one and a half of everySeconds", () => {
  const all = overSeeds(300, (seed) =>
    gaps([0, ...scenario(freePower(CORRIDOR), cast, { seed }).runUntilOver().timesOf("cue")]),
  ).flat();
  expect(Math.min(...all)).toBeCloseTo(3, 0.5);
  expect(Math.max(...all)).toBeCloseTo(9, 0.5);
  expect(mean(all)).toBeCloseTo(6, 0.5);
});

test("it laughs at every move, telling the side of its new room and the nearest door", () => {
  const laughs = scenario(TWO_HALLS, cast).shut("left").runUntilOver().all("cue");
  expect(laughs.map(({ kind, side, distance }) => [kind, side, distance])).toEqual([
    ["laugh", undefined, "far"],
    ["laugh", "right", "near"],
    ["laugh", "right", "near"],
  ]);
  expect(laughs.slice(1).map(({ door }) => door)).toEqual(["right", "right"]);
});
