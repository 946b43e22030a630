/** Pictures as plain numbers, and the few operations that grading and cutting out are built from. */
import { clamp } from "../../core/clamp.ts";
import { lightness } from "../../view/paint/color.ts";

export interface Size {
  width: number;
  height: number;
}

/** RGBA bytes, as in an `ImageData`. */
export interface Pixels extends Size {
  data: Uint8ClampedArray;
}

/** One number for each pixel, row by row. */
export type Plane = Float32Array;

export type Rgb = readonly [number, number, number];

/** From 0 at `from` to 1 at `to`, with no corner at either end. */
export function smooth(value: number, from: number, to: number): number {
  const along = clamp((value - from) / (to - from));
  return along * along * (3 - 2 * along);
}

export function planeOf(
  { width, height }: Size,
  valueAt: (at: number, x: number, y: number) => number,
): Plane {
  const plane = new Float32Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) plane[at] = valueAt(at, x, y);
  }
  return plane;
}

/** From 0 to 1. */
export function lightnessOf({ data, width, height }: Pixels): Plane {
  const plane = new Float32Array(width * height);
  for (let at = 0; at < plane.length; at++) {
    plane[at] = lightness(data[4 * at], data[4 * at + 1], data[4 * at + 2]) / 255;
  }
  return plane;
}

export function alphaOf(pixels: Pixels): Plane {
  return planeOf(pixels, (at) => pixels.data[4 * at + 3] / 255);
}

/** Averages along each row, and writes the result turned, so that a second call does the columns. */
function averageRows(from: Plane, width: number, height: number, radius: number): Plane {
  const to = new Float32Array(from.length);
  const share = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let sum = 0;
    for (let x = -radius; x <= radius; x++) sum += from[row + clamp(x, 0, width - 1)];
    for (let x = 0; x < width; x++) {
      to[x * height + y] = sum * share;
      sum += from[row + Math.min(x + radius + 1, width - 1)] - from[row + Math.max(x - radius, 0)];
    }
  }
  return to;
}

/** The mean of the square around each pixel. */
export function boxed(plane: Plane, { width, height }: Size, radius: number): Plane {
  const whole = Math.max(1, Math.round(radius));
  return averageRows(averageRows(plane, width, height, whole), height, width, whole);
}

/** Safari's canvas has no blur. */
export function blurred(plane: Plane, size: Size, radius: number): Plane {
  return boxed(boxed(plane, size, radius / 2), size, radius / 2);
}

/** The value that this share of the plane lies under, counting only where `within` is solid. */
export function quantile(plane: Plane, share: number, within?: Plane): number {
  const samples: number[] = [];
  const step = plane.length > 20_000 ? 37 : 1;
  for (let at = 0; at < plane.length; at += step) {
    if (!within || within[at] > 0.5) samples.push(plane[at]);
  }
  return Float32Array.from(samples).sort()[Math.floor(share * (samples.length - 1))] ?? 0;
}

/** From 0 to 1, and always the same for the same numbers. */
export function speck(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function addClouds(plane: Plane, size: Size, cell: Size, weight: number, seed: number): void {
  const columns = Math.ceil(size.width / cell.width) + 2;
  const rows = Math.ceil(size.height / cell.height) + 2;
  const knots = planeOf({ width: columns, height: rows }, (_, x, y) => speck(x, y, seed));
  const lefts = Int32Array.from({ length: size.width }, (_, x) => x / cell.width);
  const blends = Float32Array.from(lefts, (left, x) => smooth(x / cell.width - left, 0, 1));
  const line = new Float32Array(columns);
  for (let y = 0, at = 0; y < size.height; y++) {
    const top = Math.floor(y / cell.height);
    const down = smooth(y / cell.height - top, 0, 1);
    for (let x = 0; x < columns; x++) {
      line[x] = knots[top * columns + x] * (1 - down) + knots[(top + 1) * columns + x] * down;
    }
    for (let x = 0; x < size.width; x++, at++) {
      plane[at] += weight * (line[lefts[x]] * (1 - blends[x]) + line[lefts[x] + 1] * blends[x]);
    }
  }
}

/** Blotches of damp and the streaks under them, from 0 for filthy to 1 for clean. */
export function grime(size: Size, blotchPixels: number, seed: number): Plane {
  const plane = new Float32Array(size.width * size.height);
  const layers = [
    [1, 1, 0.34],
    [0.37, 0.45, 0.22],
    [0.13, 0.16, 0.15],
    [0.045, 0.05, 0.11],
    [0.06, 1.1, 0.18],
  ];
  for (const [index, [wide, tall, weight]] of layers.entries()) {
    const cell = { width: wide * blotchPixels, height: tall * blotchPixels };
    addClouds(plane, size, cell, weight, seed * 7 + index);
  }
  for (let at = 0; at < plane.length; at++) plane[at] = smooth(plane[at], 0.3, 0.62);
  return plane;
}
