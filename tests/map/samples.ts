import { readFileSync } from "node:fs";
import { expect } from "vitest";
import type { GameMap } from "../../src/building/game-map.ts";
import { overlap, type Place } from "../../src/map/layout/layout.ts";
import { loadMap } from "../../src/map/load.ts";

export const EVERY_FIELD = readFileSync("tests/fixtures/maps/version-1.json", "utf8");

/** A sound map, with some of its fields replaced. */
export function shortMap(changes: object = {}): string {
  const map = {
    rooms: [{ id: "stage" }, { id: "hall" }, { id: "office" }],
    links: [
      { from: "stage", to: "hall" },
      { from: "hall", to: "office", door: "left" },
    ],
    animatronics: [{ id: "freddy", start: "stage", behavior: "hunter" }],
  };
  return JSON.stringify({ ...map, ...changes }, null, 2);
}

export const rooms = (...ids: string[]) => ids.map((id) => ({ id }));

/** `links("a b", "b office left")` */
export const links = (...written: string[]) =>
  written.map((link) => {
    const [from, to, door] = link.split(" ");
    return { from, to, door };
  });

export function loadCleanly(input: string | Uint8Array): GameMap {
  const { map, diagnostics } = loadMap(input);
  expect(diagnostics).toEqual([]);
  return map!;
}

export function anyOverlap(places: Place[]): boolean {
  return places.some((place, index) =>
    places.slice(0, index).some((other) => overlap(place, other)),
  );
}
