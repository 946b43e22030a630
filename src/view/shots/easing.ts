import { clamp } from "../../core/clamp.ts";

/** 0 until `from`, 1 after `to`, and an S between them. */
export function ramp(value: number, from: number, to: number): number {
  const along = clamp((value - from) / (to - from));
  return along * along * (3 - 2 * along);
}

/** Up from 0 to 1 and back within `lengthMs`. */
export function swell(ageMs: number, lengthMs: number): number {
  return ramp(ageMs, 0, lengthMs * 0.3) * (1 - ramp(ageMs, lengthMs * 0.3, lengthMs));
}

export function approach(value: number, goal: number, step: number): number {
  return value + clamp(goal - value, -step, step);
}

/** From 0 to 1, unrelated from one step to the next, and always the same for one step. */
export function scatter(step: number): number {
  const wave = Math.sin(step * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
