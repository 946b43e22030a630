/** Where things go on a floor plan, in the map's own units. */
import { clamp } from "../../core/clamp.ts";
import type { Point, Room } from "../../building/game-map.ts";

export type Placed = Pick<Room, "at" | "size">;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxOf({ at: [x, y], size: [width, height] }: Placed): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The size of a letter. It follows the rooms, so a map may be drawn at any scale. */
export function planUnit(rooms: readonly Placed[]): number {
  const sides = rooms.map(({ size }) => Math.min(...size)).sort((a, b) => a - b);
  return (sides[Math.floor(sides.length / 4)] ?? 2) / 2;
}

export function planBounds(rooms: readonly Placed[], margin: number): Box {
  const boxes = rooms.map(boxOf);
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}

/** The part of `bounds`, at most `span` across, that shows `focus` near its middle. */
export function windowOn(bounds: Box, focus: Point, span: number): Box {
  const width = Math.min(bounds.width, span);
  const height = Math.min(bounds.height, span);
  const x = clamp(focus[0] - width / 2, bounds.x, bounds.x + bounds.width - width);
  const y = clamp(focus[1] - height / 2, bounds.y, bounds.y + bounds.height - height);
  return { x, y, width, height };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

/** From a point to the nearest part of a room: 0 inside it. */
export function distanceTo({ at, size }: Placed, point: Point): number {
  const gap = (axis: 0 | 1): number =>
    Math.max(0, Math.abs(point[axis] - at[axis]) - size[axis] / 2);
  return Math.hypot(gap(0), gap(1));
}

/** Along one axis: the middle of what two rooms share, or else a little inside their facing walls. */
function meet(a: Placed, b: Placed, axis: 0 | 1): [number, number] {
  const low = Math.max(a.at[axis] - a.size[axis] / 2, b.at[axis] - b.size[axis] / 2);
  const high = Math.min(a.at[axis] + a.size[axis] / 2, b.at[axis] + b.size[axis] / 2);
  if (low < high) return [(low + high) / 2, (low + high) / 2];
  const [insetA, insetB] = [Math.min(...a.size) / 4, Math.min(...b.size) / 4];
  return a.at[axis] < b.at[axis] ? [high - insetA, low + insetB] : [low + insetA, high - insetB];
}

/** Where the line from a point in a room toward another point meets the room's wall. */
function wallToward({ at, size }: Placed, from: Point, to: Point): Point {
  const share = (axis: 0 | 1): number => {
    const step = to[axis] - from[axis];
    return step === 0 ? 1 : (at[axis] + (Math.sign(step) * size[axis]) / 2 - from[axis]) / step;
  };
  const part = Math.min(share(0), share(1));
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

/** A link runs wall to wall: straight across where the rooms face each other, else aslant. */
export function linkEnds(from: Placed, to: Placed): [Point, Point] {
  const [fromX, toX] = meet(from, to, 0);
  const [fromY, toY] = meet(from, to, 1);
  return [wallToward(from, [fromX, fromY], [toX, toY]), wallToward(to, [toX, toY], [fromX, fromY])];
}

/** In letter heights. The game's narrow font has only Latin letters; others come from wider ones. */
export function textWidth(text: string): number {
  let width = 0;
  for (const letter of text) {
    if (letter <= "\u00ff") width += 0.42;
    else width += letter < "\u0900" ? 0.62 : 1.05;
  }
  return width;
}
