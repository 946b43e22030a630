import fc from "fast-check";
import { expect, test } from "vitest";
import { importGraph } from "../../src/import/import.ts";
import { loadMap } from "../../src/map/load.ts";
import { Night } from "../../src/night/night.ts";
import { damaged, mistyped } from "../damage.ts";
import { EVERY_FIELD } from "./samples.ts";

const GRAPHS = [
  {
    directed: true,
    nodes: [{ id: "a" }, { id: "b", name: "B" }, { id: 3 }],
    links: [
      { source: "a", target: "b", weight: 2 },
      { source: 3, target: "b" },
    ],
  },
  { a: ["b", ["c", 2]], b: { c: { weight: 1 } }, c: "office" },
  {
    world: {
      rooms: {
        a: { name: "A", exits: { n: "b", up: { to: "hall" } } },
        b: { south: "a" },
        hall: {},
      },
    },
  },
  [{ id: 1, exits: [{ room_id: 2, key: "e" }] }, { id: 2, connections: [1, 3] }, { id: 3 }],
  [
    [0, 1, 0],
    [1, 0, 2],
    [0, 2, 0],
  ],
];

function expectVerdict(input: string | Uint8Array) {
  const { map, diagnostics, text } = loadMap(input);
  expect(map === null).toBe(diagnostics.some(({ severity }) => severity === "error"));
  for (const { line, column, offset, length } of diagnostics) {
    expect(line >= 1 && column >= 1 && offset + length <= text.length).toBe(true);
  }
  if (!map) return;
  expect(JSON.parse(JSON.stringify(map))).toEqual(map);
  const night = new Night(map);
  night.runUntil();
  expect(night.outcome).not.toBeNull();
}

test("the loader gives a verdict on any bytes and any text", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.uint8Array({ size: "medium" }), fc.string({ unit: "binary" }), fc.json()),
      expectVerdict,
    ),
    { numRuns: 500 },
  );
});

test("it gives one on a map with any stretch of its text replaced", () => {
  fc.assert(fc.property(mistyped(EVERY_FIELD), expectVerdict), { numRuns: 500 });
});

test("it gives one on a map with any values replaced, and whatever loads can be played", () => {
  const original = JSON.parse(EVERY_FIELD.slice(EVERY_FIELD.indexOf("{")));
  fc.assert(fc.property(damaged(original), expectVerdict), { numRuns: 2000 });
});

test("an import gives a map that loads, or an error", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.json(), fc.uint8Array(), ...GRAPHS.map(damaged)),
      async (input) => {
        const { text, diagnostics } = await importGraph(input);
        expect(text === null).toBe(diagnostics.some(({ severity }) => severity === "error"));
        if (text !== null) expect(loadMap(text).map).not.toBeNull();
      },
    ),
    { numRuns: 1000 },
  );
});

test.each(["[", '{"a":', '"', "/*", ",", "x "])("two megabytes of %j are refused", (piece) => {
  expect(loadMap(piece.repeat(Math.floor(2_000_000 / piece.length))).diagnostics[0].severity).toBe(
    "error",
  );
});
