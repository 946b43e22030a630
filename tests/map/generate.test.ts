import fc from "fast-check";
import { expect, test } from "vitest";
import { generateMap } from "../../src/map/generate.ts";
import { printMap } from "../../src/map/print.ts";
import { mapSchema } from "../../src/map/schema.ts";
import { expectPlayable, outcomes } from "./fairness.ts";
import { anyOverlap, loadCleanly } from "./samples.ts";

test("every building has its rooms, a full cast and no diagnostics, and is playable", () => {
  const size = fc.oneof(
    { arbitrary: fc.integer({ min: 5, max: 30 }), weight: 8 },
    { arbitrary: fc.integer({ min: 5, max: 500 }), weight: 1 },
  );
  fc.assert(
    fc.property(fc.maxSafeNat(), size, (seed, rooms) => {
      const map = loadCleanly(generateMap({ seed, rooms }));
      expect(new Set(map.rooms.map(({ name }) => name)).size).toBe(rooms);
      expect(map.animatronics.slice(0, 4).map(({ behavior }) => behavior)).toEqual([
        "hunter",
        "wanderer",
        "wanderer",
        "runner",
      ]);
      expect(map.links.length).toBeGreaterThanOrEqual(rooms);
      expect(map.links.length).toBeLessThan(rooms * 1.2 + 4);
      expect(anyOverlap(map.rooms)).toBe(false);
      expectPlayable(map);
    }),
    {
      numRuns: 150,
      examples: [
        [1, 5],
        [1, 500],
      ],
    },
  );
});

test.each([5, 8, 14, 60, 500])("the expert bot wins night 6 in a building of %i rooms", (rooms) => {
  const results = [1, 2, 3].flatMap((seed) =>
    outcomes(loadCleanly(generateMap({ seed, rooms })), 6, "expert", 5),
  );
  expect(results.filter((outcome) => outcome === "survived").length).toBeGreaterThanOrEqual(14);
});

test("a seed always gives the same building, and another seed gives another", () => {
  const linksOf = (seed: number) => JSON.stringify(JSON.parse(generateMap({ seed })).links);
  expect(generateMap({ seed: 7 })).toBe(generateMap({ seed: 7 }));
  expect(new Set([1, 2, 3, 4, 5].map(linksOf)).size).toBe(5);
});

test("the text is plain JSON that fits the schema", () => {
  expect(
    mapSchema.safeParse(JSON.parse(generateMap({ seed: 1, rooms: 90 }))).error,
  ).toBeUndefined();
});

test.each([4, 501, 7.5, NaN])("%d rooms are refused", (rooms) => {
  expect(() => generateMap({ seed: 1, rooms })).toThrow(/5 to 500 rooms/);
});

test("a map is printed with one item on a line", () => {
  const printed = printMap({
    name: undefined,
    rooms: [{ id: 'a"', at: [1, 2] }],
    links: [],
    animatronics: [],
    nights: [{}, {}],
  });
  expect(printed).toBe(`{
  "rooms": [
    { "id": "a\\"", "at": [1, 2] }
  ],
  "links": [],
  "animatronics": [],
  "nights": [
    {},
    {}
  ]
}
`);
});
