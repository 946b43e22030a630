import { describe, expect, test } from "vitest";
import {
  CORRIDOR,
  overSeeds,
  type Part,
  type Scenario,
  scenario,
  type Sketch,
} from "../night/scenario.ts";

const heard = (night: Scenario) =>
  night
    .all("cue")
    .map(({ kind, distance, door, side }) =>
      [kind, distance, door, side].filter(Boolean).join(" "),
    );

describe("a tell", () => {
  const walk = (tell: string) =>
    scenario(
      { ...CORRIDOR, rooms: { hall: { side: "left" } } },
      { it: { behavior: "hunter", tell } },
    );

  test("that is vague says that it moved and whether it is near, and no more", () => {
    expect(heard(walk("vague").runUntilOver())).toEqual(["laugh far", "laugh near", "laugh near"]);
  });

  test("that is quiet sounds once as it comes near", () => {
    expect(heard(walk("quiet").runUntilOver())).toEqual(["laugh near left left"]);
  });

  test("that is quiet sounds again after it is turned away, before it can come in", () => {
    const night = walk("quiet")
      .runUntilNext("waiting")
      .shut("left")
      .runUntilNext("blocked")
      .open("left")
      .runUntilOver();
    expect(heard(night)).toEqual(["laugh near left left", "retreat near left", "laugh near left"]);
  });
});

test("a start is drawn from its list by the seed", () => {
  const start = ["stage", "dining", "hall"];
  const roomOn = (seed: number) =>
    scenario(CORRIDOR, { it: { behavior: "wanderer", start } }, { seed }).inspect("it").room;
  expect(new Set(overSeeds(30, roomOn))).toEqual(new Set(start));
  expect(overSeeds(30, roomOn)).toEqual(overSeeds(30, roomOn));
});

test("an endless shift's haste shortens the time between moves, and never a wait", () => {
  const night = scenario(
    { ...CORRIDOR, rules: { endlessHaste: 25 }, tools: { power: false } },
    { it: { behavior: "tracker", everySeconds: 4, doorWait: [6, 6], restSeconds: 0 } },
    { endless: true, startHour: 4 },
  );
  expect(night.runUntilOver().timesOf("moved")).toEqual([242, 244, 246, 252]);
});

describe("the sleeper", () => {
  const hold = (part: Partial<Part> = {}) =>
    scenario(
      { ...CORRIDOR, tools: { wind: true, mask: true, power: false } },
      { doll: { behavior: "sleeper", ...part } },
    );
  const WIND = { type: "wind", on: true } as const;

  test.each([
    [1, 50],
    [20, 17],
  ])("at level %i wakes after %i s, having been heard for the last eight", (level, seconds) => {
    const night = hold({ level }).runUntilNext("woke");
    expect(night.view.seconds).toBeCloseTo(seconds, 0);
    expect(night.view.seconds - night.all("cue")[0].t).toBeCloseTo(8, 5);
    expect(night.all("cue")[0].kind).toBe("unwinding");
  });

  test("at level 0 never runs down", () => {
    expect(hold({ level: 0 }).watch("stage").runTo(300).view.seen).toEqual([
      { who: "doll", room: "stage", wound: 100 },
    ]);
  });

  test("is wound from empty to full in six seconds, and only while its camera is watched", () => {
    const night = hold().runTo(16.9).watch("hall").send(WIND);
    expect(night.view.winding).toBe(false);
    expect(night.watch("stage").send(WIND).runFor(3).view.seen[0].wound).toBeCloseTo(50.6, 0);
    expect(night.runFor(3).view.seen[0].wound).toBe(100);
    expect(night.watch("hall").watch("stage").view.winding).toBe(false);
  });

  test("once it is up, is stopped by nothing", () => {
    const night = hold()
      .shut("left")
      .runUntilNext("woke")
      .watch("stage")
      .send(WIND)
      .lower()
      .send({ type: "mask", on: true });
    expect(night.runUntilOver().view.caught).toEqual({ who: "doll", door: "left" });
  });
});

describe("the phantom", () => {
  const haunt = (tools: Sketch["tools"], part: Partial<Part> = {}) =>
    scenario(
      { ...CORRIDOR, tools, rules: { drainPerBar: 0 } },
      { smudge: { behavior: "phantom", ...part } },
    );

  test("appears only on a watched camera, with a sound", () => {
    const night = haunt({}).runTo(100);
    expect(night.all("cue")).toEqual([]);
    expect(night.watch("hall").runUntilNext("appeared").view).toMatchObject({
      seen: [{ who: "smudge", room: "hall", phantom: true }],
      cues: [{ kind: "whisper" }],
    });
  });

  test("is gone, with no harm done, if the player looks away in time", () => {
    const night = haunt({})
      .watch("hall")
      .runUntilNext("appeared")
      .runFor(2.4)
      .watch("stage")
      .runFor(0.1)
      .watch("hall")
      .runFor(5);
    expect([night.all("leaped"), night.view.seen, night.view.power]).toEqual([[], [], 100]);
  });

  test("otherwise breaks a system, or drains the power where there is none", () => {
    const leap = (night: Scenario) => night.watch("hall").runUntilNext("leaped").view;
    expect(leap(haunt({ reboot: true }, { breaks: "air" }))).toMatchObject({
      failed: ["air"],
      power: 100,
      seen: [],
    });
    expect(leap(haunt({ reboot: true })).failed).toHaveLength(1);
    expect(leap(haunt({})).power).toBe(95);
  });

  test("never kills, even by the power", () => {
    expect(haunt({}, { drain: 100 }).watch("hall").runUntilOver().view).toMatchObject({
      outcome: "survived",
      power: 10,
    });
  });
});
