import { describe, expect, test } from "vitest";
import type { Deed, Trigger, When } from "../../src/building/trigger.ts";
import { CORRIDOR, mean, overSeeds, type Part, scenario, TWO_HALLS } from "../night/scenario.ts";

const tell = (triggers: Trigger[], cast: Record<string, Part> = {}, seed = 1) =>
  scenario({ ...CORRIDOR, triggers, tools: { reboot: { airSeconds: 0 } } }, cast, { seed });
const firings = (when: When) =>
  tell([{ when, then: [] }])
    .runUntilOver()
    .timesOf("trigger");

describe("a trigger fires", () => {
  test.each<[When, number[]]>([
    [{}, [0.05]],
    [{ hour: 3 }, [180]],
    [{ seconds: 12.34 }, [12.35]],
    [{ night: 1, hour: 1 }, [60]],
    [{ night: [2, 3] }, []],
    [{ powerBelow: 73 }, [200.05]],
    [{ won: true }, [360]],
    [{ hour: 2, every: 100 }, [120, 220, 320]],
    [{ flag: "unset" }, []],
  ])("on %j at %j", (when, times) => {
    expect(firings(when)).toEqual(times);
  });

  test("once a room has been watched for long enough in all", () => {
    const night = tell([{ when: { watched: { room: "hall", seconds: 3 } }, then: [] }]);
    expect(
      night
        .watch("hall")
        .runFor(2)
        .watch("stage")
        .runFor(10)
        .watch("hall")
        .runFor(5)
        .timesOf("trigger"),
    ).toEqual([13]);
  });

  test("when someone comes into a room", () => {
    const night = tell([{ when: { in: { who: "it", room: "hall" } }, then: [] }], {
      it: { behavior: "tracker" },
    });
    expect(night.runUntilOver().timesOf("trigger")).toEqual([10]);
  });

  test("by its chance, drawn once from the seed", () => {
    const fired = overSeeds(
      1000,
      (seed) =>
        tell([{ when: { chance: 0.25 }, then: [] }], {}, seed)
          .runTo(100)
          .all("trigger").length,
    );
    expect(mean(fired)).toBeCloseTo(0.25, 1);
  });

  test("on a flag that another has set, wherever each stands in the list, even at 6 AM", () => {
    const ending = { title: "Out", text: "The gate is open." };
    const night = tell([
      { when: { flag: "b" }, then: [{ ending }] },
      { when: { flag: "a", notFlag: "b" }, then: [{ set: "b" }] },
      { when: { won: true }, then: [{ set: "a" }] },
    ]).runUntilOver();
    expect(night.all("trigger").map(({ index }) => index)).toEqual([2, 1, 0]);
    expect(night.view.ending).toEqual(ending);
    expect(night.events.at(-1)?.type).toBe("ended");
  });
});

test("triggers that set each other off cannot hang a night", () => {
  const loop = Array.from({ length: 100 }, (_, i): Trigger => ({
    when: { every: 1, ...(i > 0 && { flag: `f${i}` }) },
    then: [{ set: `f${(i + 1) % 100}` }, { clear: `f${i}` }],
  }));
  const night = tell(loop.toReversed()).runUntilOver();
  expect(night.view.outcome).toBe("survived");
  expect(night.all("trigger").length).toBeGreaterThan(100);
  expect(night.all("trigger").length).toBeLessThanOrEqual(100 * 361);
});

describe("a trigger can", () => {
  const at = (seconds: number, ...then: Deed[]): Trigger => ({ when: { seconds }, then });

  test("show and play something, for one tick", () => {
    const night = tell([
      at(1, { message: "<b>Hi</b>" }, { sound: "crash", picture: "bear" }),
    ]).runTo(1);
    expect(night.view.notices).toEqual([
      { t: 1, message: "<b>Hi</b>" },
      { t: 1, sound: "crash", picture: "bear" },
    ]);
    expect(night.runFor(0.05).view.notices).toEqual([]);
  });

  test("cut a link, which sends the hunter round, and open it again", () => {
    const triggers = [
      at(0, { cut: ["west-hall", "dining"] }),
      at(200, { open: ["dining", "west-hall"] }),
    ];
    const doors = overSeeds(
      10,
      (seed) =>
        scenario(
          { ...TWO_HALLS, triggers },
          { it: { behavior: "hunter" } },
          { seed },
        ).runUntilOver().view.caught?.door,
    );
    expect(new Set(doors)).toEqual(new Set(["right"]));
    const empty = scenario({ ...TWO_HALLS, triggers });
    expect([empty.runTo(199).view.cut, empty.runTo(200).view.cut]).toEqual([
      [["west-hall", "dining"]],
      [],
    ]);
  });

  test("wake one who was nowhere to be seen", () => {
    const night = tell([at(30, { wake: "it" })], { it: { behavior: "tracker", asleep: true } })
      .watch("stage")
      .runTo(29);
    expect([night.view.seen, night.all("moved")]).toEqual([[], []]);
    expect(night.runTo(30).view.seen).toEqual([{ who: "it", room: "stage" }]);
    expect(night.runUntilOver().view.outcome).toBe("caught");
  });

  test("put even a quiet one at the door only with its tell and its whole wait", () => {
    const night = tell([at(30, { move: { who: "it", to: "corner" } })], {
      it: { behavior: "tracker", level: 0, tell: "quiet", doorWait: [6, 6] },
    });
    expect(night.runUntilOver().view.seconds).toBe(36);
    expect(night.all("cue")).toMatchObject([{ t: 30, door: "left", distance: "near" }]);
  });

  test("run down a sleeper's box, which still gives its warning", () => {
    const night = tell([at(30, { wake: "doll" })], {
      doll: { behavior: "sleeper", level: 0 },
    }).runUntilOver();
    expect([night.all("cue")[0].t, night.timesOf("woke")]).toEqual([30.05, [38.05]]);
  });

  test("set a level, and fail a system", () => {
    const night = tell([at(1, { level: { who: "it", to: 7 } }, { fail: "cameras" })], {
      it: { behavior: "tracker", level: 0, everySeconds: 600 },
    }).runTo(70);
    expect([night.inspect("it").level, night.view.failed]).toEqual([7, ["cameras"]]);
  });
});
