/** The footprint of a generated building: rectangles of grid cells, grown outward from the office. */
import type { Random } from "../../core/random.ts";
import type { Door } from "../../core/vocabulary.ts";
import type { Edge } from "../../graph/graph.ts";
import type { Point } from "../../building/game-map.ts";
import { lowestBy } from "./site.ts";

/** The cells that one room stands on. */
export type Lot = [x: number, y: number, width: number, height: number];

export interface Footprint {
  /** The office is the first. */
  lots: Lot[];
  doors: Map<number, Door>;
  /** A short way from one door room to the other, which the building must have. */
  spine: number[];
  /** Every pair of rooms that share a wall, but for the office. */
  walls: Edge[];
}

// prettier-ignore
const SHAPES: Point[] = [[1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [2, 1], [1, 2], [2, 1], [1, 2], [2, 2]];

function cellsOf([x, y, width, height]: Lot): Point[] {
  return Array.from({ length: width * height }, (_, i) => [
    x + (i % width),
    y + Math.floor(i / width),
  ]);
}

function cellsBeside(lot: Lot): Point[] {
  const [x, y, width, height] = lot;
  const strips: Lot[] = [
    [x, y - 1, width, 1],
    [x, y + height, width, 1],
    [x - 1, y, 1, height],
    [x + width, y, 1, height],
  ];
  return strips.flatMap(cellsOf);
}

/** The rooms on the way from the left door room to the right one. */
function spineLots(rooms: number, random: Random): Lot[] {
  if (rooms < 8) return [[-1, -1, 3, 1]];
  const [left, right] = [random.between(1, 2), random.between(1, 2)];
  if (rooms < 10 || left === right) {
    const hubHeight = random.between(1, 2);
    return [
      [-1, -left, 1, left],
      [-1, -left - hubHeight, 3, hubHeight],
      [1, -left, 1, left],
    ];
  }
  const hubX = left < right ? -1 : 0;
  return [
    [-1, -left, 1, left],
    [hubX, -3, 2, 2],
    [1, -right, 1, right],
  ];
}

export function growFootprint(rooms: number, random: Random): Footprint {
  const lots: Lot[] = [];
  const owners = new Map<string, number>();
  let frontier: Point[] = [];
  const isFree = (cell: Point): boolean => cell[1] <= 0 && !owners.has(String(cell));
  const add = (lot: Lot): number => {
    for (const cell of cellsOf(lot)) owners.set(String(cell), lots.length);
    return lots.push(lot) - 1;
  };

  add([0, 0, 1, 1]);
  const way: Lot[] = [[-1, 0, 1, 1], ...spineLots(rooms, random), [1, 0, 1, 1]];
  const spine = way.map(add);
  const doors = new Map<number, Door>([
    [spine[0], "left"],
    [spine[spine.length - 1], "right"],
  ]);
  if (rooms >= 10 && random.chance(0.4)) doors.set(add([0, -1, 1, 1]), "vent");
  else if (isFree([0, -1])) owners.set(String([0, -1]), 0);
  frontier = way.slice(1, -1).flatMap(cellsBeside);

  // Wider than tall, like a screen. The best of a few cells leaves the outline ragged.
  const middleY = -Math.sqrt(rooms) / 2;
  const remoteness = ([x, y]: Point): number => Math.max(Math.abs(x) / 1.5, Math.abs(y - middleY));
  while (lots.length < rooms) {
    frontier = frontier.filter(isFree);
    const [x, y] = lowestBy(
      [1, 2, 3].map(() => random.pick(frontier)),
      remoteness,
    ) as Point;
    const [width, height] = random.pick(SHAPES);
    const wanted: Lot = [x - random.below(width), y - random.below(height), width, height];
    const lot: Lot = cellsOf(wanted).every(isFree) ? wanted : [x, y, 1, 1];
    add(lot);
    frontier.push(...cellsBeside(lot));
  }

  const walls = lots.flatMap((lot, from) =>
    [...new Set(cellsBeside(lot).map((cell) => owners.get(String(cell)) ?? 0))]
      .filter((to) => from > 0 && to > from)
      .map((to) => ({ from, to, cost: 1 })),
  );
  return { lots, doors, spine, walls };
}
