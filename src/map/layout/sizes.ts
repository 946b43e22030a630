/** Sizes for the rooms that name none. */
import type { Point } from "../../building/game-map.ts";

export interface Box {
  at?: Point | null;
  size?: Point | null;
}

export const USUAL_SIZE: Point = [4, 3];
/** How much of the free space toward a neighbor a room may take. */
const SHARE = 0.8;
/** Rooms that stand farther apart than this were drawn to another scale, such as pixels. */
const USUAL_SPACING = 20;

function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function spacing(points: Point[]): number | undefined {
  const gaps = points.map(([x, y]) => {
    let nearest = Infinity;
    for (const other of points) {
      const gap = Math.max(Math.abs(other[0] - x), Math.abs(other[1] - y));
      if (gap > 0 && gap < nearest) nearest = gap;
    }
    return nearest;
  });
  return median(gaps.filter(Number.isFinite));
}

/** How many times the usual size this map's rooms are. */
function scaleOf(rooms: Box[]): number {
  const gap = spacing(rooms.flatMap(({ at }) => (at ? [at] : [])));
  if (gap !== undefined) return gap > USUAL_SPACING || gap < 2 ? gap / 6 : 1;
  const width = median(rooms.flatMap(({ size }) => (size ? [size[0]] : [])));
  return width !== undefined && width > USUAL_SPACING ? width / USUAL_SIZE[0] : 1;
}

/** The largest part of `wanted` that keeps a room clear of every other that has a position. */
function shrinkage(room: Box, [x, y]: Point, wanted: Point, rooms: Box[]): number {
  let factor = 1;
  for (const other of rooms) {
    if (other === room || !other.at) continue;
    const [across, down] = [Math.abs(other.at[0] - x), Math.abs(other.at[1] - y)];
    const clear = other.size
      ? Math.max((2 * across - other.size[0]) / wanted[0], (2 * down - other.size[1]) / wanted[1])
      : Math.max(across / wanted[0], down / wanted[1]);
    // No size helps a room whose very center is covered.
    if (clear > 0) factor = Math.min(factor, clear * SHARE);
  }
  return factor;
}

export function sizesOf(rooms: Box[]): Point[] {
  const scale = rooms.every(({ size }) => size) ? 1 : scaleOf(rooms);
  const wanted: Point = [USUAL_SIZE[0] * scale, USUAL_SIZE[1] * scale];
  return rooms.map((room) => {
    if (room.size) return room.size;
    const factor = room.at ? shrinkage(room, room.at, wanted, rooms) : 1;
    return [wanted[0] * factor, wanted[1] * factor];
  });
}
