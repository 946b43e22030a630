/** A floor plan for any graph: the same every time, with no room on top of another. */
import type { Door, Side } from "../../core/vocabulary.ts";
import type { Point } from "../../building/game-map.ts";
import { arrange } from "./arrange.ts";
import { Grid, type GridRoom } from "./grid.ts";
import { type Box, sizesOf } from "./sizes.ts";

/** A GameMap will do, and so will a file's own rooms and links. */
export interface Sketch {
  rooms: readonly (Box & { id: string; side?: Side | null })[];
  links: readonly { from: string; to: string; door?: Door | null }[];
  office: string;
}

export interface Place {
  at: Point;
  size: Point;
}

function gridRooms({ rooms, links, office }: Sketch): GridRoom[] {
  const numbers = new Map(rooms.map(({ id }, number) => [id, number]));
  const result = rooms.map(({ side = null }) => ({
    neighbors: [] as number[],
    side,
    door: null as Door | null,
    fixed: null,
  }));
  for (const link of links) {
    const [from, to] = [numbers.get(link.from), numbers.get(link.to)];
    if (from === undefined || to === undefined || from === to) continue;
    result[from].neighbors.push(to);
    result[to].neighbors.push(from);
    if (link.door) result[link.to === office ? from : to].door = link.door;
  }
  return result;
}

function gapBetween(sizes: Point[]): number {
  return sizes.map(([width]) => width).sort((a, b) => a - b)[sizes.length >> 1] / 2;
}

/** Centers along one axis, with each row or column as wide as its largest room. */
function spread(cells: Float64Array, lengths: number[], gap: number): number[] {
  const widest = new Map<number, number>();
  cells.forEach((cell, room) => widest.set(cell, Math.max(widest.get(cell) ?? 0, lengths[room])));
  const centers = new Map<number, number>();
  let edge = 0;
  for (const [cell, length] of [...widest].sort(([a], [b]) => a - b)) {
    centers.set(cell, edge + length / 2);
    edge += length + gap;
  }
  return Array.from(cells, (cell) => centers.get(cell) as number);
}

function placeAll(sketch: Sketch, sizes: Point[], office: number): Point[] {
  const rooms = gridRooms(sketch);
  rooms[office].fixed = [0, 0];
  const grid = new Grid(rooms, (x, y) => x === 0 && y === 0);
  arrange(grid);
  const gap = gapBetween(sizes);
  const [xs, ys] = [grid.x, grid.y].map((cells, axis) =>
    spread(
      cells,
      sizes.map((size) => size[axis]),
      gap,
    ),
  );
  return xs.map((x, room) => [x, ys[room]]);
}

/** Cells that any of the loose rooms fits in, lined up on the office, among the fixed rooms. */
function placeRest(sketch: Sketch, sizes: Point[], office: number): Point[] {
  const fixed = sketch.rooms.flatMap(({ at }, room) => (at ? [{ at, size: sizes[room] }] : []));
  const loose = sizes.filter((_, room) => !sketch.rooms[room].at);
  const gap = gapBetween(loose);
  const [width, height] = [0, 1].map((axis) => Math.max(0.001, ...loose.map((size) => size[axis])));
  const [originX, originY] = sketch.rooms[office].at ?? [
    fixed.reduce((sum, { at }) => sum + at[0], 0) / fixed.length,
    Math.max(...fixed.map(({ at }) => at[1])),
  ];
  const center = (x: number, y: number): Point => [
    originX + x * (width + gap),
    originY + y * (height + gap),
  ];
  const rooms = gridRooms(sketch);
  for (const [room, { at }] of sketch.rooms.entries()) {
    if (at)
      rooms[room].fixed = [(at[0] - originX) / (width + gap), (at[1] - originY) / (height + gap)];
  }
  const grid = new Grid(rooms, (x, y) => {
    const cell: Place = { at: center(x, y), size: [width + gap, height + gap] };
    return fixed.some((place) => overlap(cell, place));
  });
  arrange(grid);
  return sketch.rooms.map(({ at }, room) => at ?? center(grid.x[room], grid.y[room]));
}

export function overlap(a: Place, b: Place): boolean {
  return (
    2 * Math.abs(a.at[0] - b.at[0]) < a.size[0] + b.size[0] &&
    2 * Math.abs(a.at[1] - b.at[1]) < a.size[1] + b.size[1]
  );
}

/** A place for each room, in order. Whatever `at` or `size` a room has, it keeps. */
export function layOut(sketch: Sketch): Place[] {
  const { rooms } = sketch;
  const sizes = sizesOf([...rooms]);
  const office = Math.max(
    0,
    rooms.findIndex(({ id }) => id === sketch.office),
  );
  let centers = rooms.flatMap(({ at }) => (at ? [at] : []));
  if (centers.length < rooms.length) {
    centers = (centers.length === 0 ? placeAll : placeRest)(sketch, sizes, office);
  }
  return centers.map((at, room) => ({ at, size: sizes[room] }));
}

/** Lays every room out afresh, at the size it has. */
export function tidyLayout({ rooms, links, office }: Sketch): Place[] {
  return layOut({ rooms: rooms.map((room) => ({ ...room, at: null })), links, office });
}
