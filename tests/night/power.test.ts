import { describe, expect, test } from "vitest";
import { drainPerTick } from "../../src/engine/power.ts";
import { CORRIDOR, gaps, mean, overSeeds, scenario, TWO_HALLS } from "./scenario.ts";

describe("power", () => {
  test("doing nothing leaves 51.4% at 6 AM", () => {
    expect(scenario(TWO_HALLS).runUntilOver().view.power).toBe(51.4);
  });

  test("with both doors shut from the start, the night is lost in the tick after 246.9 s", () => {
    const night = scenario(TWO_HALLS).shut("left", "right").runUntilOver();
    expect(night.view).toMatchObject({ outcome: "power-out", seconds: 246.95, power: 0 });
  });

  test("bars are 1, the shut doors, the light, the monitor and the night's extra bars", () => {
    const night = scenario(TWO_HALLS, {}, { extraBars: 0.5 });
    expect(night.view.bars).toBe(1.5);
    expect(night.shut("left", "right").light("left").view.bars).toBe(4.5);
    expect(night.watch("stage").view.bars).toBe(4.5);
    expect(night.runFor(10).view.power).toBeCloseTo(100 - 4.5 * 1.35, 6);
  });

  test("a tick's drain is rounded to the nearest millionth of a percent", () => {
    expect(drainPerTick(0.1001, 1 + 1 / 3)).toBe(6673);
    expect(drainPerTick(0.1001, 1 + 2 / 3)).toBe(8342);
  });
});

describe("a grace blackout", () => {
  /** With one bar, the power ends at 10 s. */
  const brief = { ...CORRIDOR, rules: { drainPerBar: 10, blackout: "grace" } } as const;

  test("opens the doors, drops the monitor and stops every command", () => {
    const night = scenario(brief).shut("left").watch("hall").runUntilNext("blackout");
    night.shut("left").light("left").watch("stage");
    expect(night.view).toMatchObject({ blackout: "dark", outcome: null, bars: 0, camera: "hall" });
    expect(night.view).toMatchObject({ shut: [], light: null, monitor: false });
  });

  test("makes the animatronics stand still, even at an open door", () => {
    const night = scenario(brief, { bonnie: { behavior: "tracker", start: "hall" } });
    expect(night.runUntilOver().pathOf("bonnie")).toEqual(["hall", "corner"]);
    expect(night.view.outcome).toBe("power-out");
  });

  test("has three phases, each with a 20% chance of ending on its beat, and 20 s at most", () => {
    const lengths = overSeeds(2000, (seed) => {
      const night = scenario(brief, {}, { seed }).runUntilOver();
      expect(night.all("blackout").map(({ phase }) => phase)).toEqual(["dark", "music", "black"]);
      return gaps([...night.timesOf("blackout"), night.view.seconds]);
    });
    for (const [phase, beat] of [5, 5, 2].entries()) {
      const seen = lengths.map((all) => all[phase]);
      expect(new Set(seen)).toEqual(new Set(overSeeds(20 / beat, (beats) => beats * beat)));
      expect(mean(seen.map((length) => length === beat))).toBeCloseTo(0.2, 1);
    }
  });

  test("is survived if 6 AM comes first", () => {
    const rules = { ...brief.rules, hourSeconds: [3, 3, 3, 3, 3, 3] };
    expect(scenario({ ...brief, rules }).runUntilOver().view.outcome).toBe("survived");
  });

  test("can be asked for, or refused, by the night's setup", () => {
    const night = scenario(brief, {}, { blackout: "lose" }).runUntilOver();
    expect(night.view).toMatchObject({ outcome: "power-out", seconds: 10 });
  });
});
