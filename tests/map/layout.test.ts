import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Point } from "../../src/building/game-map.ts";
import { layOut, overlap, type Sketch, tidyLayout } from "../../src/map/layout/layout.ts";
import { anyOverlap, links, loadCleanly, rooms } from "./samples.ts";

const pizzeria = loadCleanly(readFileSync("rooms/pizzeria.json"));

const point = (least: number, most: number) =>
  fc.tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }));
const size = fc.option(fc.oneof(point(1, 12), point(1, 1_000_000)), { freq: 2 });

function sketches(at: fc.Arbitrary<Point | null>): fc.Arbitrary<Sketch> {
  const room = fc.record({ at, size, side: fc.constantFrom("left", "right", null) });
  return fc
    .tuple(
      fc.array(room, { minLength: 1, maxLength: 25 }),
      fc.array(point(0, 24), { maxLength: 50 }),
    )
    .map(([drawn, pairs]) => ({
      rooms: drawn.map((fields, id) => ({ ...fields, id: String(id) })),
      links: pairs.map(([from, to]) => ({ from: String(from), to: String(to) })),
      office: "0",
    }));
}

test("any graph is laid out without overlaps, the same way every time", () => {
  fc.assert(
    fc.property(sketches(fc.constant(null)), (sketch) => {
      expect(anyOverlap(layOut(sketch))).toBe(false);
      expect(layOut(sketch)).toEqual(layOut(sketch));
    }),
  );
});

test("rooms keep the place and size they have, and the others overlap nothing", () => {
  fc.assert(
    fc.property(
      sketches(fc.option(fc.oneof(point(-30, 30), point(-1_000_000, 1_000_000)), { freq: 2 })),
      (sketch) => {
        const places = layOut(sketch);
        for (const [index, { at, size }] of sketch.rooms.entries()) {
          const place = places[index];
          expect(place).toEqual({ at: at ?? place.at, size: size ?? place.size });
          if (!at) expect(places.filter((other) => overlap(place, other))).toEqual([place]);
        }
      },
    ),
  );
});

test("rooms that have only a position get sizes that fit, at any scale", () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(point(0, 9), { selector: String }),
      fc.constantFrom(0.1, 1, 5, 100),
      (points, scale) => {
        const placed = points.map(([x, y], id) => ({
          id: String(id),
          at: [x * scale, y * scale] as Point,
        }));
        return !anyOverlap(layOut({ rooms: placed, links: [], office: "0" }));
      },
    ),
  );
});

test("a tidied pizzeria has the office at the bottom, with each door room on its side", () => {
  const places = tidyLayout(pizzeria);
  const at = (id: string) => places[pizzeria.rooms.findIndex((room) => room.id === id)].at;
  expect(places.map((place) => place.size)).toEqual(pizzeria.rooms.map((room) => room.size));
  expect(at("west-corner")[0]).toBeLessThan(at("office")[0]);
  expect(at("east-corner")[0]).toBeGreaterThan(at("office")[0]);
  expect(Math.max(...places.map((place) => place.at[1]))).toBe(at("office")[1]);
});

test("a room added to a drawn plan lands beside the room that it is linked to", () => {
  const sketch = {
    rooms: [...pizzeria.rooms, ...rooms("cellar")],
    links: [...pizzeria.links, { from: "kitchen", to: "cellar" }],
    office: "office",
  };
  const [x, y] = layOut(sketch).at(-1)!.at;
  expect(Math.hypot(x - 20, y - 13)).toBeLessThan(8);
});

test("a hub with 499 neighbors is laid out too", () => {
  const ids = Array.from({ length: 500 }, (_, id) => String(id));
  const spokes = links(...ids.slice(1).map((id) => `0 ${id}`)).map(({ from, to }) => ({
    from,
    to,
  }));
  expect(anyOverlap(layOut({ rooms: rooms(...ids), links: spokes, office: "1" }))).toBe(false);
});
