import { expect, test } from "vitest";
import {
  freePower,
  gaps,
  mean,
  overSeeds,
  type Part,
  scenario,
  TWO_HALLS,
} from "../night/scenario.ts";

const cove = (part: Partial<Part> = {}, seed = 1) =>
  scenario(
    freePower(TWO_HALLS),
    { foxy: { behavior: "runner", start: "cove", ...part } },
    { seed },
  );

const progress = (night: ReturnType<typeof cove>) => night.inspect("foxy").stage!.progress;

test.each([
  [20, 5],
  [5, 20],
])("at level %i a stage takes %i s, give or take a quarter", (level, seconds) => {
  const lengths = overSeeds(300, (seed) =>
    gaps([0, ...cove({ level }, seed).runUntilOver().timesOf("stage")]),
  ).flat();
  expect(Math.min(...lengths) / seconds).toBeCloseTo(0.75, 1.5);
  expect(Math.max(...lengths) / seconds).toBeCloseTo(1.25, 1.5);
  expect(mean(lengths) / seconds).toBeCloseTo(1, 1.5);
});

test("at level 0 it never stirs", () => {
  expect(cove({ level: 0 }).runUntilOver().all("stage")).toEqual([]);
});

test("watching winds its timer back six times as fast, down to zero", () => {
  const night = cove().runTo(3);
  const before = progress(night);
  expect(progress(night.watch("cove").runFor(0.25))).toBeCloseTo(before / 2, 9);
  expect(progress(night.runFor(60))).toBe(0);
  expect(progress(night.lower().runFor(3))).toBe(before);
});

test("watching another room does not hold it", () => {
  expect(cove().watch("stage").runUntilOver().view.outcome).toBe("caught");
});

test("a finished stage stays finished", () => {
  const night = cove().runUntilNext("stage").watch("cove").runFor(100);
  expect(night.view.seen).toEqual([{ who: "foxy", room: "cove", stage: 1 }]);
});

test("after the last stage it takes a link at once and one every 2 s: 4 s of warning", () => {
  const night = cove().runUntilOver();
  expect(night.pathOf("foxy")).toEqual(["cove", "west-hall", "west-corner", "office"]);
  expect(gaps([night.timesOf("stage")[2], ...night.timesOf("moved")])).toEqual([0, 2, 2]);
  expect(night.all("cue")).toMatchObject([
    { kind: "running", door: "left", t: night.timesOf("stage")[2] },
  ]);
});

test("watching does not stop its run", () => {
  const night = cove().runUntilNext("moved").watch("west-hall");
  expect(night.view.seen).toEqual([{ who: "foxy", room: "west-hall", running: true }]);
  expect(night.runFor(4).view.outcome).toBe("caught");
});

test("it runs at a shut door, even with another open, and goes home to rest for 10 s", () => {
  const night = cove().shut("left").runUntilNext("blocked");
  expect(night.view.cues).toMatchObject([{ kind: "bang", door: "left" }]);
  expect(night.inspect("foxy")).toMatchObject({ room: "cove", stage: { finished: 0 } });
  expect(progress(night.runFor(10))).toBe(0);
  expect(progress(night.runFor(0.05))).toBeGreaterThan(0);
});

test("its bangs cost 1%, 6% and 11%", () => {
  const night = cove().shut("left");
  expect([1, 2, 3].map(() => night.runUntilNext("blocked").view.power)).toEqual([99, 93, 82]);
});

test("a bang that takes the last of the power ends the night on that tick", () => {
  const night = cove().shut("left").runUntilOver();
  expect(night.view).toMatchObject({ outcome: "power-out", power: 0 });
  expect(night.timesOf("blocked").slice(6)).toEqual([night.view.seconds]);
});

test("with no way to the office it stays at its last stage, in silence", () => {
  const night = cove({ avoid: ["west-hall"] }).runUntilOver();
  expect(night.all("stage")).toHaveLength(3);
  expect([...night.all("moved"), ...night.all("cue")]).toEqual([]);
});
