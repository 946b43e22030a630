/** Repeatable noise, so that every bake gives the same meshes. */
import { lerp } from "./vector.ts";

/** A value in [0, 1) for three integers. */
export function hash(i: number, j = 0, k = 0): number {
  let bits = (Math.imul(i, 374761393) + Math.imul(j, 668265263) + Math.imul(k, 1440670441)) | 0;
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 2) / 2 ** 30;
}

/** A value in [-1, 1) for three integers. */
export const jitter = (i: number, j = 0, k = 0): number => 2 * hash(i, j, k) - 1;

// Looking the lattice up is much faster than hashing eight corners for every sample.
const PERIOD = 32;
const ROW = PERIOD + 1;
const SLICE = ROW * ROW;
const LATTICE = Float32Array.from({ length: ROW * SLICE }, (_, n) =>
  jitter((n % ROW) % PERIOD, (Math.floor(n / ROW) % ROW) % PERIOD, Math.floor(n / SLICE) % PERIOD),
);

const ease = (t: number): number => t * t * (3 - 2 * t);

function inSlice(at: number, u: number, v: number): number {
  const near = lerp(LATTICE[at], LATTICE[at + 1], u);
  return lerp(near, lerp(LATTICE[at + ROW], LATTICE[at + ROW + 1], u), v);
}

/** Smooth value noise in [-1, 1] with features about one unit wide. */
export function noise(x: number, y: number, z: number): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  const at = (i & (PERIOD - 1)) + (j & (PERIOD - 1)) * ROW + (k & (PERIOD - 1)) * SLICE;
  const u = ease(x - i);
  const v = ease(y - j);
  return lerp(inSlice(at, u, v), inSlice(at + SLICE, u, v), ease(z - k));
}

/** Three octaves of noise; `size` is the width of the largest features in meters. */
export function fractal(x: number, y: number, z: number, size: number): number {
  const u = x / size;
  const v = y / size;
  const w = z / size;
  return (
    0.6 * noise(u + 3.7, v - 3.7, w + 3.7) +
    0.32 * noise(u * 2.3 + 11.3, v * 2.3 - 11.3, w * 2.3 + 11.3) +
    0.18 * noise(u * 5.1 + 23.9, v * 5.1 - 23.9, w * 5.1 + 23.9)
  );
}
