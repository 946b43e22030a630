import { describe, expect, test } from "vitest";
import {
  CORRIDOR,
  drawMap,
  Scenario,
  freePower,
  gaps,
  mean,
  overSeeds,
  type Part,
  scenario,
  TWO_HALLS,
} from "../night/scenario.ts";

const RING = freePower({ links: ["a - b - c - a", "porch left office"] });

const walker = (part: Partial<Part> = {}): Record<string, Part> => ({
  bonnie: { behavior: "wanderer", ...part },
});

describe("chances", () => {
  test("level 20 takes every chance, and level 0 none", () => {
    expect(scenario(RING, walker()).runTo(20).timesOf("moved")).toEqual([5, 10, 15, 20]);
    expect(
      scenario(RING, walker({ level: 0 }))
        .runUntilOver()
        .all("moved"),
    ).toEqual([]);
  });

  test("level 5 takes one in four", () => {
    const night = scenario(RING, walker({ level: 5, everySeconds: 0.05 })).runUntilOver();
    expect(night.all("moved").length / 7200).toBeCloseTo(0.25, 1.5);
  });

  test("they count from their due time, so 4.97 s does not become 5 s", () => {
    const times = scenario(RING, walker({ everySeconds: 4.97 }))
      .runUntilOver()
      .timesOf("moved");
    expect([times[0], times[1], times[9], times[69]]).toEqual([5, 9.95, 49.7, 347.9]);
  });

  test("a link of cost 3 loses it the next two", () => {
    const night = scenario({ links: ["a 3 b - c - d left office"] }, walker());
    expect(night.runTo(25).timesOf("moved")).toEqual([5, 20, 25]);
  });
});

describe("where it may go", () => {
  const visited = (part: Partial<Part>) => {
    const night = scenario(freePower(TWO_HALLS), walker(part)).shut("left", "right");
    return [...new Set(night.runUntilOver().pathOf("bonnie"))].sort();
  };

  test("not to the other side, nor to a room that it avoids", () => {
    expect(visited({ side: "left", avoid: ["cove"] })).toEqual([
      "dining",
      "stage",
      "west-corner",
      "west-hall",
    ]);
  });

  test("not against a one-way link", () => {
    const night = scenario({ links: ["a > b", "porch left office"] }, walker());
    expect(night.runUntilOver().pathOf("bonnie")).toEqual(["a", "b"]);
  });

  test("not in by a door whose link leads only out of the office", () => {
    const map = drawMap({ links: ["a - porch", "office left porch"] }, walker());
    map.links[1].oneWay = true;
    const night = new Scenario(map, {}).runUntilOver();
    expect(night.pathOf("bonnie")).toContain("porch");
    expect(night.view.outcome).toBe("survived");
  });
});

describe("at the door", () => {
  test("it waits for a time drawn evenly from doorWait, then comes in", () => {
    const waits = overSeeds(400, (seed) => {
      const night = scenario(CORRIDOR, walker(), { seed }).runUntilOver();
      expect(night.pathOf("bonnie")).toEqual(["stage", "dining", "hall", "corner", "office"]);
      expect(night.view.caught).toEqual({ who: "bonnie", door: "left" });
      return night.view.seconds - night.timesOf("waiting")[0];
    });
    expect(Math.min(...waits)).toBeCloseTo(6.05, 1);
    expect(Math.max(...waits)).toBeCloseTo(9, 1);
    expect(mean(waits)).toBeCloseTo(7.5, 0.5);
  });

  test("only the door's state when the wait ends counts", () => {
    const atDoor = () => scenario(CORRIDOR, walker({ doorWait: [6, 6] })).runTo(15);
    expect(atDoor().runTo(20.95).shut("left").runTo(21).view.outcome).toBeNull();
    expect(atDoor().shut("left").runTo(20.95).open("left").runTo(21).view.outcome).toBe("caught");
  });

  test("blocked, it steps away at once and loses its chances while it rests", () => {
    const night = scenario(CORRIDOR, walker({ doorWait: [6, 6], restSeconds: 12 })).shut("left");
    expect(night.runTo(35).timesOf("blocked")).toEqual([21]);
    expect(night.timesOf("moved")).toEqual([5, 10, 15, 21, 35]);
  });

  test("with nowhere to step, it makes no sound of retreat, rests, and waits again", () => {
    const night = scenario({ links: ["a > porch left office"] }, walker({ doorWait: [6, 6] }));
    night.shut("left").runTo(30);
    expect(gaps(night.timesOf("waiting"))).toEqual([11, 11]);
    expect(night.all("cue").map(({ kind, t }) => [kind, t])).toEqual(
      night.timesOf("waiting").map((t) => ["footsteps", t]),
    );
  });

  test("one that starts there begins its wait, with a cue, at its first successful chance", () => {
    const night = scenario(CORRIDOR, walker({ start: "corner", level: [0, 20, 20, 20, 20, 20] }));
    expect(night.runUntilOver().timesOf("waiting")).toEqual([60]);
    expect(night.timesOf("cue")).toEqual([60]);
  });

  test("even with no wait, it never comes in on the tick that it arrives", () => {
    const night = scenario(CORRIDOR, walker({ doorWait: [0, 0] })).runUntilOver();
    expect(night.timesOf("moved").slice(-2)).toEqual([15, 15.05]);
  });
});

describe("cues", () => {
  test("footsteps sound alike one and two links from the office, and not at all farther", () => {
    const night = scenario(CORRIDOR, walker());
    const steps = { kind: "footsteps", who: "bonnie", door: "left", distance: "near" };
    expect(night.runTo(5).view.cues).toEqual([]);
    expect(night.runTo(10).view.cues).toEqual([{ t: 10, ...steps }]);
    expect(night.runTo(15).view.cues).toEqual([{ t: 15, ...steps }]);
  });

  test("a cue lasts one tick", () => {
    expect(scenario(CORRIDOR, walker()).runTo(10.05).view.cues).toEqual([]);
  });

  test("a retreat names its door, and the step away gives its footsteps too", () => {
    const night = scenario(TWO_HALLS, walker({ side: "right" })).shut("right");
    expect(night.runUntilNext("blocked").view.cues).toMatchObject([
      { kind: "retreat", door: "right" },
      { kind: "footsteps", door: "right" },
    ]);
  });
});
