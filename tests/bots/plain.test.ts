/** The simpler bots, on the pizzeria as it was first released. */
import { expect, test } from "vitest";
import type { Move } from "../../src/bots/bot.ts";
import { Expert } from "../../src/bots/expert.ts";
import { toWatch } from "../../src/bots/hands.ts";
import type { BotKind } from "../../src/bots/registry.ts";
import { NEVER_MS } from "../../src/core/time.ts";
import type { PlayerView } from "../../src/night/player-view.ts";
import { releasedMap, winPercent } from "./shipped.ts";

const map = releasedMap("pizzeria");
const NIGHTS = [1, 2, 3, 4, 5, 6];

test.each(NIGHTS)("the expert wins at least 99 in 100 of night %i", (night) => {
  expect(winPercent(map, { night }, "expert", 200)).toBeGreaterThanOrEqual(99);
});

test("the expert wins at least 90% with every level at 20", () => {
  const levels = map.animatronics.map(() => Array<number>(6).fill(20));
  expect(winPercent(map, { levels, extraBars: 0 }, "expert", 200)).toBeGreaterThanOrEqual(90);
});

test("the casual bot wins less each night, within the bands", () => {
  const percents = NIGHTS.map((night) => winPercent(map, { night }, "casual", 500));
  expect(percents).toEqual([...new Set(percents)].sort((a, b) => b - a));
  expect(percents[0]).toBeGreaterThanOrEqual(95);
  expect(percents[2]).toBeGreaterThanOrEqual(65);
  expect(percents[2]).toBeLessThanOrEqual(92);
  expect(percents[5]).toBeGreaterThanOrEqual(30);
  expect(percents[5]).toBeLessThanOrEqual(65);
});

test.each([4, 5, 6])(
  "without the cameras, the expert wins at most 10 in 100 of night %i",
  (night) => {
    expect(winPercent(map, { night }, "no-camera", 200)).toBeLessThanOrEqual(10);
  },
);

test.each(NIGHTS)("the idle bot and the turtle win at most 1 in 100 of night %i", (night) => {
  expect(winPercent(map, { night }, "idle", 500)).toBeLessThanOrEqual(1);
  expect(winPercent(map, { night }, "turtle", 100)).toBeLessThanOrEqual(1);
});

/** The best case for that habit: the expert's reflexes, and the cove whenever nothing else calls. */
class Parker extends Expert {
  protected override rest(view: PlayerView): Move {
    return toWatch(view, "cove") ?? NEVER_MS;
  }
}

const parker: BotKind = { description: "Parks.", create: (kit) => new Parker(kit, "all") };

test("parking the monitor on the cove wins night 1, and loses from night 3", () => {
  expect(winPercent(map, { night: 1 }, parker, 50)).toBeGreaterThanOrEqual(90);
  for (const night of [3, 4, 5, 6]) {
    expect(winPercent(map, { night }, parker, 200)).toBeLessThanOrEqual(1);
  }
});
