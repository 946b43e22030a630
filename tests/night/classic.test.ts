/** The original game's published figures, as an outside check on the rules. See docs/classic.md. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadMap } from "../../src/map/load.ts";
import type { NightSetup } from "../../src/engine/setup.ts";
import { mean, overSeeds, Scenario } from "./scenario.ts";

const loaded = loadMap(readFileSync(new URL("../../rooms/classic.json", import.meta.url)));
const map = loaded.map!;

/** Everyone else is at level 0. */
function play(setup: Partial<NightSetup>, awake?: string) {
  const levels = map.animatronics.map(({ id }) => Array<number>(6).fill(id === awake ? 20 : 0));
  return new Scenario(map, { levels, ...setup });
}

test("the map loads without a warning, and a night lasts 535 s", () => {
  expect(loaded.diagnostics).toEqual([]);
  expect(play({}).runUntilOver().timesOf("hour")).toEqual([90, 179, 268, 357, 446, 535]);
});

// The original loses whole units on whole seconds, where this game's drain is smooth.
test.each([
  [1, 464, 500, 333],
  [2, 375, 462, 316],
  [3, 357, 455, 313],
  [4, 331, 444, 308],
  [5, 286, 429, 300],
  [6, 286, 429, 300],
])(
  "night %i leaves %i of 999 units, and empties in %i s at two bars and %i s at three",
  (night, units, two, three) => {
    const emptySeconds = (...doors: ("left" | "right")[]) =>
      play({ night })
        .shut(...doors)
        .runUntilOver()
        .timesOf("blackout")[0];
    expect(Math.abs(play({ night }).runUntilOver().view.power * 9.99 - units)).toBeLessThan(1);
    expect(Math.abs(emptySeconds("left") - two)).toBeLessThan(1);
    expect(Math.abs(emptySeconds("left", "right") - three)).toBeLessThan(1);
  },
);

test("a blackout lasts 38.45 s on average", () => {
  const lengths = overSeeds(5000, (seed) => {
    const night = play({ seed, extraBars: 10 }).runUntilOver();
    return night.view.seconds - night.timesOf("blackout")[0];
  });
  expect(Math.abs(mean(lengths) - 38.45)).toBeLessThan(0.45);
});

test.each([
  ["bonnie", 6.6, 0.2],
  ["chica", 16, 0.7],
])("%s takes %f moves on average from the stage to the doorway", (who, moves, margin) => {
  const counts = overSeeds(3000, (seed) => {
    const moved = play({ seed }, who).runUntilOver().all("moved");
    return moved.filter(({ to }) => to !== "office").length;
  });
  expect(Math.abs(mean(counts) - moves)).toBeLessThan(margin);
});

test("Freddy takes his one route, a move every 3.02 s", () => {
  const night = play({}, "freddy").runUntilOver();
  const labels = night
    .pathOf("freddy")
    .map((id) => map.rooms.find((room) => room.id === id)!.camera);
  expect(labels).toEqual(["1A", "1B", "7", "6", "4A", "4B", null, null]);
  expect(night.timesOf("moved")[4]).toBe(15.1);
});

test.each([
  ["bonnie", "dining"],
  ["chica", "east-hall"],
  ["freddy", "east-hall"],
  ["foxy", "cove"],
])("%s, blocked, returns to the %s", (who, room) => {
  expect(play({}, who).shut("left", "right").runUntilNext("blocked").inspect(who).room).toBe(room);
});

test("Bonnie gains a level at 2, 3 and 4 AM, and Chica and Foxy at 3 and 4 AM", () => {
  const at = (hour: number) => map.nights.map(({ levels }) => levels.map((hours) => hours[hour]));
  expect(at(0)).toEqual([
    [0, 0, 0, 0],
    [0, 3, 1, 1],
    [1, 0, 5, 2],
    [2, 2, 4, 6],
    [3, 5, 7, 5],
    [4, 10, 12, 6],
  ]);
  const gains = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 2, 1, 1],
    [0, 3, 2, 2],
    [0, 3, 2, 2],
  ];
  for (const [hour, gain] of gains.entries()) {
    expect(at(hour)).toEqual(at(0).map((levels) => levels.map((level, i) => level + gain[i])));
  }
});
