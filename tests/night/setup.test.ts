import { describe, expect, test } from "vitest";
import { CORRIDOR, freePower, gaps, scenario } from "./scenario.ts";

test("a setup that the map cannot play is refused, with the reason", () => {
  expect(() => scenario(CORRIDOR, {}, { night: 2 })).toThrow("There is no night 2");
  expect(() => scenario(CORRIDOR, {}, { startHour: 6 })).toThrow("from 0 to 5, not 6");
  expect(() => scenario(CORRIDOR, {}, { levels: [[1]] })).toThrow("six hours for each");
});

test("a field of the setup that is undefined takes its default", () => {
  const { night } = scenario(CORRIDOR, {}, { seed: undefined, difficulty: undefined });
  expect(night.setup).toMatchObject({ seed: 1, difficulty: "normal" });
});

test("levels follow the hour, and the setup's replace the map's", () => {
  const night = scenario(
    CORRIDOR,
    { bonnie: { behavior: "wanderer", avoid: ["corner"] } },
    { levels: [[0, 1, 2, 3, 4, 9]] },
  );
  const levelAt = (seconds: number) => night.runTo(seconds).inspect("bonnie").level;
  expect([59.95, 60, 300].map(levelAt)).toEqual([0, 1, 9]);
});

test("a late start has the power that doing nothing would have left, and everyone at home", () => {
  const night = scenario(CORRIDOR, { bonnie: { behavior: "tracker" } }, { startHour: 4 });
  const idle = scenario(CORRIDOR).runTo(240);
  expect(night.view).toMatchObject({ seconds: 240, hour: 4, power: idle.view.power });
  expect(night.runFor(10).timesOf("moved")).toEqual([245, 250]);
});

describe("difficulty", () => {
  const play = (difficulty: "easy" | "normal" | "hard", level: number) =>
    scenario(
      CORRIDOR,
      { bonnie: { behavior: "tracker", level, doorWait: [8, 8] } },
      { difficulty },
    );

  test("scales the levels, up to 20, and leaves 0 asleep", () => {
    const levels = (difficulty: "easy" | "hard") =>
      [0, 1, 10, 20].map((level) => play(difficulty, level).inspect("bonnie").level);
    expect(levels("easy")).toEqual([0, 1, 7, 14]);
    expect(levels("hard")).toEqual([0, 1, 13, 20]);
  });

  test("easy drains a quarter less, and waits at the door a quarter longer", () => {
    expect(play("easy", 0).runUntilOver().view.power).toBeCloseTo(100 - 48.6 * 0.75, 2);
    expect(play("easy", 20).runUntilNext("waiting").inspect("bonnie").secondsLeft).toBe(10);
  });
});

describe("an endless shift", () => {
  const endless = { endless: true };

  test("goes on past 6 AM, which gives 75% back, up to full", () => {
    const night = scenario(CORRIDOR, {}, endless).shut("left").runTo(360);
    expect(night.view).toMatchObject({ outcome: null, hour: 6, power: 77.8, shut: ["left"] });
    expect(night.open("left").runTo(720).view).toMatchObject({ hour: 12, power: 100 });
  });

  test("gives everyone a level each hour, up to 20", () => {
    const bonnie = { behavior: "tracker", level: 2 } as const;
    const night = scenario(freePower(CORRIDOR), { bonnie }, endless).shut("left");
    const levelAt = (hour: number) => night.runTo(hour * 60).inspect("bonnie").level;
    expect([0, 1, 7, 30].map(levelAt)).toEqual([2, 3, 9, 20]);
  });

  describe("when 6 AM ends a grace blackout", () => {
    // The power ends at 10 s, and 6 AM comes at 21 s: before any blackout can run its course.
    const rules = { drainPerBar: 10, blackout: "grace" as const, hourSeconds: [4, 4, 4, 4, 4, 1] };
    const dark = { ...CORRIDOR, rules };

    test("the lights and the doors work again", () => {
      const night = scenario(dark, {}, endless).runTo(21).shut("left");
      expect(night.view).toMatchObject({ blackout: null, power: 75, shut: ["left"] });
    });

    test("a walker has not saved up its chances", () => {
      const night = scenario(dark, { bonnie: { behavior: "tracker", everySeconds: 4 } }, endless);
      expect(night.runTo(24).timesOf("moved")).toEqual([4, 8, 23]);
    });

    test("whoever was at the door gives a whole new warning", () => {
      const bonnie = { behavior: "tracker", start: "hall", doorWait: [6, 6] } as const;
      const night = scenario(dark, { bonnie }, endless).runUntilOver();
      expect([...night.timesOf("cue"), night.view.seconds]).toEqual([5, 21, 27]);
    });

    test("a runner on its way starts its run over", () => {
      const foxy = { behavior: "runner", stages: 1, stageSeconds: 7 } as const;
      const night = scenario(dark, { foxy }, endless).runUntilOver();
      expect(night.all("cue").map(({ kind }) => kind)).toEqual(["running", "running"]);
      expect(gaps([night.timesOf("cue")[1], night.view.seconds])).toEqual([6]);
    });
  });
});
