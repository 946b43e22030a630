import { expect, test } from "vitest";
import { debrief } from "../../src/replay/debrief/debrief.ts";
import { wallClock } from "../../src/building/wording.ts";
import { loadMap } from "../../src/map/load.ts";
import { drawMap, Scenario, scenario, TWO_HALLS } from "../night/scenario.ts";
import { bytesOf } from "../releases/recorded.ts";

const released = loadMap(bytesOf("rooms/pizzeria.json")).map!;

const told = (night: Scenario) => debrief(night.night.map, night.runUntilOver().log);

/** Bonnie reaches the left door at 15 s, and comes in at 22.5 s. */
const bonnie = () =>
  scenario(TWO_HALLS, { bonnie: { behavior: "tracker", side: "left", doorWait: [7.5, 7.5] } });
const foxy = () => scenario(TWO_HALLS, { foxy: { behavior: "runner", start: "cove" } });

test("a catch tells who came, by which door, the tell, and the time that it left", () => {
  expect(told(bonnie())).toEqual({
    headline: "Bonnie came in by the left door at 12:22 AM.",
    details: [
      "The tell was footsteps near the left door. It left you 7.5 s to shut it.",
      expect.stringMatching(/^Tip: .*light/),
    ],
    missedCue: { t: 15, kind: "footsteps", who: "bonnie", door: "left", distance: "near" },
  });
});

test("the tip fits who came", () => {
  expect(told(foxy()).details).toEqual([
    "The tell was the sound of running toward the left door. It left you 4.0 s to shut it.",
    "Tip: when you hear running, shut the left door at once. Watching cove holds Foxy back.",
  ]);
  const { details } = told(scenario(TWO_HALLS, { freddy: { behavior: "hunter" } }));
  expect(details.join()).toMatch(/a laugh.*the light never shows Freddy/);
});

test("it names what the player did wrong", () => {
  const mistake = (play: (night: Scenario) => Scenario) =>
    told(play(bonnie().runTo(16))).details[1];
  expect(mistake((night) => night.shut("left").runTo(21).open("left"))).toMatch("1.5 s too soon");
  expect(mistake((night) => night.shut("right"))).toBe("You shut the right door instead.");
  expect(mistake((night) => night.watch("cove").shut("left"))).toMatch("with the monitor up");
});

test("a power-out tells when it came and what used the power, the most first", () => {
  const night = scenario(TWO_HALLS).shut("left").runTo(30).shut("right").light("left");
  expect(told(night.runTo(40).light("left", false))).toEqual({
    headline: "The power ran out at 4:13 AM.",
    details: [
      "You had the left door shut for 4 min 14 s.",
      "You had the right door shut for 3 min 44 s.",
      "You had a light on for 10 s.",
      expect.stringMatching(/^Tip: shut a door only/),
    ],
    missedCue: null,
  });
});

test("a runner's bangs are counted among what used the power", () => {
  const night = foxy().shut("left");
  expect(told(night).details[0]).toBe("Foxy banged on the door 6 times, at a cost of 56%.");
  // The last bang found less power than it would have cost. Two bars used the rest.
  expect(Math.round(100 - 2 * 0.135 * night.view.seconds)).toBe(56);
});

test("a grace blackout is dated from when the lights went", () => {
  const night = scenario({ ...TWO_HALLS, rules: { drainPerBar: 10, blackout: "grace" } });
  expect(told(night).headline).toBe("The power ran out at 12:10 AM.");
});

test("a night won, or not yet over, has no missed cue", () => {
  const won = bonnie().runTo(16).shut("left");
  expect(debrief(won.night.map, won.log).headline).toBe("The night was not over.");
  expect(told(won)).toEqual({
    headline: "You made it to 6 AM.",
    details: ["You shut Bonnie out once."],
    missedCue: null,
  });
});

test("the log's spans hold only the commands that counted", () => {
  const night = scenario(TWO_HALLS).light("left").runTo(1).watch("cove").shut("left", "vent");
  night.runTo(2).watch("office").runTo(3).watch("stage").runTo(4).lower().shut("right");
  expect(night.log.spans(9)).toEqual([
    { tool: "lights", on: "left", from: 0, to: 1 },
    { tool: "monitor", on: "cove", from: 1, to: 3 },
    { tool: "monitor", on: "stage", from: 3, to: 4 },
    { tool: "doors", on: "right", from: 4, to: 9 },
  ]);
});

test("the wall clock follows the map's hours, and starts over in an endless shift", () => {
  const map = drawMap({ ...TWO_HALLS, rules: { hourSeconds: [120, 60, 60, 60, 60, 60] } });
  expect([0, 60, 125, 420, 480].map((seconds) => wallClock(map, seconds))).toEqual([
    "12:00 AM",
    "12:30 AM",
    "1:05 AM",
    "6:00 AM",
    "12:30 AM",
  ]);
});

const custom = (levels: Record<string, number>, seed: number) =>
  new Scenario(released, {
    seed,
    levels: released.animatronics.map(({ id }) => Array(6).fill(levels[id] ?? 0)),
  });

test("a door opened at one's bang, with another still there, is told as that", () => {
  const night = custom({ bonnie: 20, foxy: 20 }, 1).runTo(15).shut("left");
  while (!night.view.cues.some(({ kind }) => kind === "bang")) night.runUntilNext("cue");
  expect(told(night.open("left")).details.slice(1)).toEqual([
    expect.stringMatching(/too soon\. The bang was Foxy's, and Bonnie was still there\.$/),
    "Tip: two can come at once, so keep a door shut until you hear Bonnie turn away.",
  ]);
});

test("a door shut on someone else is not called the wrong door", () => {
  const night = custom({ chica: 20, foxy: 12 }, 5).runTo(22.8).shut("right");
  expect(told(night).details[1]).toBe("You shut the right door on Chica, but both had to be shut.");
});
