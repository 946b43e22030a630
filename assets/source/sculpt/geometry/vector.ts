/** A point or a direction in meters, or a linear RGB color. Z is up and characters face -Y. */
export type Vector = readonly [number, number, number];

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, amount: number): number =>
  from + (to - from) * amount;

export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** `Math.hypot` is several times slower, and this is the innermost loop. */
export const length = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);

export const move = (point: Vector, direction: Vector, amount = 1): Vector => [
  point[0] + direction[0] * amount,
  point[1] + direction[1] * amount,
  point[2] + direction[2] * amount,
];

export const mix = (from: Vector, to: Vector, amount: number): Vector => [
  lerp(from[0], to[0], amount),
  lerp(from[1], to[1], amount),
  lerp(from[2], to[2], amount),
];

export const scale = (v: Vector, by: number): Vector => [v[0] * by, v[1] * by, v[2] * by];
export const subtract = (a: Vector, b: Vector): Vector => move(a, b, -1);
export const distance = (a: Vector, b: Vector): number => length(...subtract(a, b));
export const unit = (v: Vector): Vector => scale(v, 1 / (length(v[0], v[1], v[2]) || 1));
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** A quadratic curve: its start, the point it is pulled toward, and its end. */
export type Curve = readonly [Vector, Vector, Vector];

export const along = ([start, pull, end]: Curve, t: number): Vector =>
  mix(mix(start, pull, t), mix(pull, end, t), t);

/** `count` results of `make`, with `t` running from 0 to 1. */
export const series = <T>(count: number, make: (t: number, index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index / (count - 1), index));
