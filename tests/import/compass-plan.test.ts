import { expect, test } from "vitest";
import { anyOverlap } from "../map/samples.ts";
import { read } from "./reading.ts";

test("a long side of a loop stretches, and the doors lie where the exits say", async () => {
  const { map, choices } = await read({
    a: { e: "b", s: "d" },
    b: { e: "c" },
    c: { s: "office" },
    d: { e: "office" },
    office: { e: "f" },
    f: { w: "office" },
  });
  expect(map.rooms.map(({ at }) => at.join())).toEqual([
    "0,0",
    "6,0",
    "12,0",
    "0,5",
    "12,5",
    "18,5",
  ]);
  expect(
    map.links.flatMap(({ from, to, door }) => (door ? [`${from} ${to} ${door}`] : [])),
  ).toEqual(["c office vent", "d office left", "office f right"]);
  expect(choices).toContain("The floor plan follows the compass exits.");
});

test("floors, and exits that contradict each other, still give a plan with no overlap", async () => {
  const { map, choices } = await read({
    a: { n: "b", up: "d" },
    b: { n: "c" },
    c: { n: "a", e: "office" },
    d: { e: "f", down: "a" },
    f: { in: "g" },
    g: { out: "f" },
    office: {},
  });
  expect(anyOverlap(map.rooms)).toBe(false);
  expect(choices.join()).toContain("but for 1 ");
});
