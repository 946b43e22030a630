import { describe, expect, test } from "vitest";
import { BEHAVIOR_NAMES, BEHAVIORS } from "../../src/behaviors/registry.ts";
import { drawMap, type Part, Scenario, scenario, type Sketch } from "../night/scenario.ts";

const RING: Sketch = {
  links: [
    "stage - dining = west - west-corner left office",
    "dining = yard - east - east-corner right office",
  ],
  tools: { seal: true },
};

function seal(night: Scenario, from: string, to: string, shut = true) {
  return night.send({ type: "monitor", up: true }).send({ type: "seal", from, to, shut });
}

describe("a seal", () => {
  test("takes a second, costs a bar, and may be named either way round", () => {
    const night = seal(scenario(RING), "west", "dining").runFor(0.95);
    expect(night.view).toMatchObject({ sealed: [], sealing: ["dining", "west"], bars: 2 });
    expect(night.runFor(0.05).view).toMatchObject({
      sealed: [["dining", "west"]],
      sealing: null,
      bars: 3,
    });
    expect(night.lower().view).toMatchObject({ sealed: [["dining", "west"]], bars: 2 });
    expect(seal(night, "dining", "west", false).view.sealed).toEqual([]);
  });

  test("is canceled by lowering the monitor, and refused with it down or on a plain link", () => {
    expect(
      seal(scenario(RING), "dining", "west").runFor(0.5).lower().runFor(2).view.sealed,
    ).toEqual([]);
    const night = scenario(RING).send({ type: "seal", from: "dining", to: "west", shut: true });
    seal(seal(night, "stage", "dining"), "nowhere", "dining");
    expect(night.runFor(2).view.sealed).toEqual([]);
    expect(night.all("command").filter(({ refused }) => refused)).toHaveLength(3);
  });

  test("replaces the oldest, unless the map allows more", () => {
    const both = (sketch: Sketch) =>
      seal(seal(scenario(sketch), "dining", "west").runFor(1), "dining", "yard").runFor(1).view
        .sealed;
    expect(both(RING)).toEqual([["dining", "yard"]]);
    expect(both({ ...RING, tools: { seal: { atOnce: 2 } } })).toEqual([
      ["dining", "west"],
      ["dining", "yard"],
    ]);
  });

  test("opens when the power dies", () => {
    const night = scenario({ ...RING, rules: { drainPerBar: 10, blackout: "grace" } });
    expect(seal(night, "dining", "west").runUntilNext("blackout").view.sealed).toEqual([]);
  });

  test("sends the hunter the long way round", () => {
    const night = seal(scenario(RING, { freddy: { behavior: "hunter" } }), "dining", "west")
      .runFor(1)
      .lower();
    expect(night.runUntilOver().pathOf("freddy")).toEqual([
      "stage",
      "dining",
      "yard",
      "east",
      "east-corner",
      "office",
    ]);
  });

  const next = {
    stage: ["dining"],
    dining: ["west", "yard"],
    west: ["west-corner"],
    yard: ["east"],
    east: ["east-corner"],
  };
  test.each(BEHAVIOR_NAMES.filter((name) => BEHAVIORS[name].kind !== "phantom"))(
    "is gone round by the %s",
    (behavior) => {
      const night = scenario(RING, { it: { behavior, next, everySeconds: 2 } });
      seal(night, "dining", "west").runFor(1).lower().runUntilOver();
      expect(night.view.caught).toEqual({ who: "it", door: "right" });
      expect(night.pathOf("it")).not.toContain("west");
    },
  );

  test("on an entrance keeps out even one that no door stops", () => {
    const map = drawMap(
      { links: ["stage - corner left office"], tools: { seal: true, power: false } },
      { it: { behavior: "hunter", stoppedBy: [] } },
    );
    map.links[1].sealable = true;
    const night = new Scenario(map, {}).runUntilNext("waiting");
    expect(seal(night, "corner", "office").runFor(1).lower().runUntilOver().view.outcome).toBe(
      "survived",
    );
    expect(night.all("blocked")[0]).toMatchObject({ door: "left", by: "cut" });
  });
});

describe("a runner whose way is sealed under it", () => {
  const foxy: Record<string, Part> = { foxy: { behavior: "runner" } };

  test("turns aside, with a new warning for the other door", () => {
    const night = scenario(RING, foxy).runUntilNext("cue");
    seal(night, "dining", "west").runUntilOver();
    expect(night.all("cue").map(({ kind, door }) => [kind, door])).toEqual([
      ["running", "left"],
      ["running", "right"],
    ]);
    expect(night.pathOf("foxy")).toEqual([
      "stage",
      "dining",
      "yard",
      "east",
      "east-corner",
      "office",
    ]);
  });

  test("goes home if there is no way round, at no cost in power", () => {
    const night = scenario(
      {
        links: ["stage - dining = corner left office"],
        tools: { seal: true },
        rules: { drainPerBar: 0 },
      },
      foxy,
    );
    seal(night, "dining", "corner").runFor(1).lower().runUntilOver();
    expect(night.view).toMatchObject({ outcome: "survived", power: 100 });
    expect(night.pathOf("foxy").slice(0, 4)).toEqual(["stage", "dining", "stage", "dining"]);
  });
});
