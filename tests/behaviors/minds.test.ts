import { describe, expect, test } from "vitest";
import {
  CORRIDOR,
  freePower,
  mean,
  overSeeds,
  type Part,
  scenario,
  type Sketch,
  TWO_HALLS,
} from "../night/scenario.ts";

const play = (sketch: Sketch, it: Part, seed = 1) => scenario(freePower(sketch), { it }, { seed });

/** How often its first step is into `room`. */
const shareOf = (room: string, sketch: Sketch, it: Part) =>
  mean(overSeeds(1000, (seed) => play(sketch, it, seed).runTo(5).pathOf("it")[1] === room));

const NO_WAY_IN = "porch left office";

describe("a wanderer", () => {
  const STAR = { links: ["hub - a", "hub - b", "hub - c", NO_WAY_IN] };

  test("draws evenly among its neighbors", () => {
    expect(shareOf("a", STAR, { behavior: "wanderer" })).toBeCloseTo(1 / 3, 1);
  });

  test("does not step to a room that it remembers, so it keeps going round a ring", () => {
    const ring = { links: ["a - b - c - d - a", NO_WAY_IN] };
    const path = play(ring, { behavior: "wanderer" }).runUntilOver().pathOf("it");
    expect(path.slice(4)).toEqual(path.slice(0, -4));
  });

  test("remembers its last three rooms, repeats included, and turns back from a dead end", () => {
    const night = play({ links: ["a - b", NO_WAY_IN] }, { behavior: "wanderer" }).runTo(20);
    expect(night.inspect("it").memory).toEqual(["b", "a", "b"]);
  });

  test("remembers the door room that it was blocked in", () => {
    const night = play(CORRIDOR, { behavior: "wanderer" }).shut("left").runUntilNext("blocked");
    expect(night.inspect("it").memory).toEqual(["dining", "hall", "corner"]);
  });

  test("with no memory may step straight back", () => {
    const path = play(STAR, { behavior: "wanderer", memory: 0 }).runUntilOver().pathOf("it");
    expect(path.some((room, i) => room !== "hub" && room === path[i + 2])).toBe(true);
  });
});

describe("a tracker", () => {
  const TOLL = { links: ["a 9 b left office", "a - c - d right office"] };
  const path = (night: ReturnType<typeof play>) => night.runUntilOver().pathOf("it");

  test("takes the way of the least total cost", () => {
    expect(path(play(TOLL, { behavior: "tracker" }))).toEqual(["a", "c", "d", "office"]);
  });

  test("pays for the dear way when the cheap one is shut", () => {
    expect(path(play(TOLL, { behavior: "tracker" }).shut("right"))).toEqual(["a", "b", "office"]);
  });
});

describe("an ambusher", () => {
  const ambush = () => play(TWO_HALLS, { behavior: "ambusher" });
  const door = (night: ReturnType<typeof play>) => night.runUntilOver().view.caught?.door;

  test("makes for the door whose room has gone longest without a light or a camera", () => {
    expect(door(ambush().light("left").runFor(1).light("left", false))).toBe("right");
    expect(door(ambush().light("left").runFor(1).watch("east-corner").runFor(1).lower())).toBe(
      "left",
    );
  });

  test("comes in by the door where it waits, even once the player has lit it", () => {
    const night = ambush().runUntilNext("waiting").light("left").runFor(1);
    expect(night.inspect("it").path).toEqual(["west-corner", "office"]);
    expect(door(night)).toBe("left");
  });

  test("passes over a shut door, however neglected", () => {
    expect(door(ambush().shut("left").light("right"))).toBe("right");
  });

  test("takes the cheapest way there, wherever the rooms are drawn", () => {
    const links = ["a 5 porch left office", "a - far - porch"];
    const night = play({ links, rooms: { far: { at: [900, 900] } } }, { behavior: "ambusher" });
    expect(night.runUntilOver().pathOf("it")).toEqual(["a", "far", "porch", "office"]);
  });
});

describe("a prowler", () => {
  test("visits every room that it may enter, backtracking, and then starts over", () => {
    const tree = { links: ["root - a - a1", "a - a2", "root - b - b1", "b - barred", NO_WAY_IN] };
    for (let seed = 1; seed <= 20; seed++) {
      const night = play(tree, { behavior: "prowler", avoid: ["barred"] }, seed);
      const path = night.runUntilOver().pathOf("it");
      // A depth-first walk takes each of a tree's five links twice at most.
      expect(new Set(path.slice(0, 10)).size).toBe(6);
      expect(new Set(path.slice(-20)).size).toBe(6);
    }
  });

  test("starts over when a one-way link leaves it no way back", () => {
    const links = ["a > b > c > a", "a - d", NO_WAY_IN];
    expect(play({ links }, { behavior: "prowler" }).runTo(100).all("moved")).toHaveLength(20);
  });
});

describe("a shy one", () => {
  const glimpsed = (room: string, atSeconds: number, part: Partial<Part> = {}) =>
    play(CORRIDOR, { behavior: "shy", ...part })
      .runTo(atSeconds)
      .watch(room)
      .runFor(0.05)
      .lower();

  test("comes straight for the office while nobody looks", () => {
    const night = play(CORRIDOR, { behavior: "shy" }).runUntilOver();
    expect(night.pathOf("it")).toEqual(["stage", "dining", "hall", "corner", "office"]);
  });

  test("backs off once, after being seen within two links of the office", () => {
    expect(glimpsed("hall", 11).runTo(20).pathOf("it").slice(2)).toEqual([
      "hall",
      "dining",
      "hall",
    ]);
  });

  test("does not mind being seen farther off than fleeWithin", () => {
    expect(glimpsed("dining", 6).runTo(10).inspect("it").room).toBe("hall");
    expect(glimpsed("dining", 6, { fleeWithin: 3 }).runTo(10).inspect("it").room).toBe("stage");
  });

  test("does not mind a look at its room before it came", () => {
    expect(glimpsed("hall", 9).runTo(15).inspect("it").room).toBe("corner");
  });

  test("is not scared off once it waits at the door", () => {
    expect(glimpsed("corner", 16).runTo(24).view.outcome).toBe("caught");
  });
});

describe("a gambler", () => {
  const FORK: Sketch = {
    links: ["fork - near", "fork - far", NO_WAY_IN],
    rooms: { office: { at: [0, 0] }, near: { at: [0, 2] }, far: { at: [0, 9] } },
  };

  test.each([
    [0, 0.5],
    [5, 0.75],
    [10, 1],
  ])("with a chase of %i takes the room nearest the office %f of the time", (chase, share) => {
    expect(shareOf("near", FORK, { behavior: "gambler", chase })).toBeCloseTo(share, 1);
  });
});

describe("a route", () => {
  const next = { stage: ["dining"], dining: ["hall"], hall: ["corner"] };
  const afterBlock = (part: Partial<Part>) =>
    play(CORRIDOR, { behavior: "route", next, ...part })
      .shut("left")
      .runUntilNext("blocked")
      .inspect("it").room;

  test("draws evenly from its table, so a room listed twice comes up twice as often", () => {
    const it = { behavior: "route", start: "dining", next: { dining: ["hall", "hall", "stage"] } };
    expect(shareOf("hall", CORRIDOR, it as Part)).toBeCloseTo(2 / 3, 1);
  });

  test("stays in a room that its table leaves out", () => {
    const night = play(CORRIDOR, { behavior: "route", next: { stage: ["dining"] } });
    expect(night.runUntilOver().pathOf("it")).toEqual(["stage", "dining"]);
  });

  test("when blocked goes to blockedTo, else by its table, else to its start", () => {
    expect(afterBlock({ blockedTo: "dining" })).toBe("dining");
    expect(afterBlock({ next: { ...next, corner: ["hall"] } })).toBe("hall");
    expect(afterBlock({})).toBe("stage");
  });
});
