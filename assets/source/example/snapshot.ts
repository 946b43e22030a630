/** A daylight snapshot of a room made of boxes, by tracing rays. Meters, with y up and z ahead. */
import type { Pixels, Size } from "../../../src/own/pixels/planes.ts";
import { speck } from "../../../src/own/pixels/planes.ts";

export type Vector = [number, number, number];
/** From 0 to 1. Past 1 it shines, as a window does. */
export type Paint = Vector | ((at: Vector) => Vector);

export interface Box {
  from: Vector;
  to: Vector;
  paint: Paint;
}

export interface Camera extends Size {
  at: Vector;
  /** In radians: to the right, downward, and clockwise. */
  turn: Vector;
}

const BOUNCES = 7;
const SHADE_METERS = 0.9;

function rotated(vector: Vector, first: number, second: number, angle: number): Vector {
  const turned: Vector = [...vector];
  turned[first] = vector[first] * Math.cos(angle) + vector[second] * Math.sin(angle);
  turned[second] = vector[second] * Math.cos(angle) - vector[first] * Math.sin(angle);
  return turned;
}

function nearestHit(
  boxes: Box[],
  origin: Vector,
  way: Vector,
): { box?: Box; meters: number; axis: number } {
  const hit: ReturnType<typeof nearestHit> = { box: undefined, meters: 99, axis: 0 };
  for (const box of boxes) {
    let enters = 0;
    let leaves = hit.meters;
    let axis = -1;
    for (let each = 0; each < 3 && enters < leaves; each++) {
      const low = (box.from[each] - origin[each]) / way[each];
      const high = (box.to[each] - origin[each]) / way[each];
      if (Math.min(low, high) > enters) axis = each;
      enters = Math.max(enters, Math.min(low, high));
      leaves = Math.min(leaves, Math.max(low, high));
    }
    if (axis >= 0 && enters < leaves) Object.assign(hit, { box, meters: enters, axis });
  }
  return hit;
}

/** How much of the sky a point would see, from 0 to 1. */
function openness(boxes: Box[], at: Vector, axis: number, sign: number, pixel: number): number {
  const near = boxes.filter(({ from, to }) =>
    at.every((value, each) => value > from[each] - SHADE_METERS && value < to[each] + SHADE_METERS),
  );
  let open = 0;
  for (let bounce = 0; bounce < BOUNCES; bounce++) {
    const angle = 2.4 * bounce + 6.28 * speck(pixel, 0, 1);
    const spread = Math.sqrt((bounce + speck(pixel, 1, 1)) / BOUNCES);
    const way: Vector = [0, 0, 0];
    way[axis] = sign * Math.sqrt(1 - spread * spread);
    way[(axis + 1) % 3] = spread * Math.cos(angle);
    way[(axis + 2) % 3] = spread * Math.sin(angle);
    open += Math.min(1, nearestHit(near, at, way).meters / SHADE_METERS) / BOUNCES;
  }
  return open;
}

function colorAlong(
  boxes: Box[],
  origin: Vector,
  way: Vector,
  pixel: number,
  mirrored: boolean,
): Vector {
  const { box, meters, axis } = nearestHit(boxes, origin, way);
  if (!box) return [1, 1, 1];
  const at = origin.map((value, each) => value + way[each] * (meters - 0.002)) as Vector;
  const color = typeof box.paint === "function" ? box.paint(at) : box.paint;
  if (mirrored || color[2] > 1) return color;
  const light =
    [0.92, 1.05, 0.8][axis] *
    (0.25 + 0.8 * openness(boxes, at, axis, -Math.sign(way[axis]), pixel));
  const isFloor = axis === 1 && at[1] < 0.01;
  const blur = 0.06 * (speck(pixel, 2, 1) - 0.5);
  const gloss = isFloor
    ? colorAlong(boxes, at, [way[0] + blur / 3, -way[1] + blur, way[2]], pixel, true)
    : color;
  return color.map((level, each) => (0.8 * level + 0.2 * gloss[each]) * light) as Vector;
}

export function snapshot(boxes: Box[], { width, height, at, turn }: Camera): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const focal = 0.72 * Math.max(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [
      (pixel % width) - width / 2 + 0.3,
      height / 2 - Math.floor(pixel / width) + 0.3,
    ];
    const rolled = rotated([x / focal, y / focal, 1], 0, 1, turn[2]);
    const way = rotated(rotated(rolled, 2, 1, turn[1]), 0, 2, turn[0]);
    data.set(
      colorAlong(boxes, at, way, pixel, false).map((level) => 255 * level ** 0.62),
      4 * pixel,
    );
  }
  return { data, width, height };
}
