import { fractal } from "../geometry/noise.ts";
import { mix, smoothstep, type Vector } from "../geometry/vector.ts";
import { filthy, GRIME, stained, type Paint } from "../kit/paint.ts";
import type { Build } from "../posing/skeleton.ts";

export const BUILD: Build = {
  ankle: 0.09,
  shin: 0.43,
  thigh: 0.43,
  hipWidth: 0.115,
  waist: 0.17,
  chest: 0.47,
  neck: 0.19,
  shoulder: [0.245, 0, 0.35],
  upperArm: 0.44,
  forearm: 0.46,
  fingers: 1.85,
  eye: [0.048, -0.098, 0.09],
};

const COPPER: Vector = [0.045, 0.022, 0.012];

/** Copper that has stood in the rain for centuries. Each `seed` has its own runs. */
export function verdigris(seed: number): Paint {
  const crust = stained([0.06, 0.22, 0.165], [0.22, 0.42, 0.33], 0.35, 0.025);
  const rained: Paint = (x, y, z) => {
    const run = fractal(x + seed, y, z * 0.07, 0.024) + 0.25 * fractal(x, y + seed, z, 0.007);
    return mix(crust(x, y, z), COPPER, 0.92 * smoothstep(-0.12, 0.45, run));
  };
  return filthy(rained, seed, 0.55);
}

/** Negative in the soft grain, which the weather has eaten away. */
export const grain = (x: number, y: number, z: number): number =>
  fractal(x + 0.004 * Math.sin(z * 45), y * 0.4, z * 0.05, 0.0045);

export function oak(seed: number): Paint {
  const timber = stained([0.5, 0.35, 0.19], [0.16, 0.085, 0.035], 0.4, 0.04);
  const grained: Paint = (x, y, z) =>
    mix(timber(x + seed, y, z), GRIME, 0.75 * smoothstep(0, -0.5, grain(x + seed, y, z)));
  return filthy(grained, seed, 0.5);
}

export const BRASS = stained([0.72, 0.46, 0.12], [0.06, 0.05, 0.02], 0.42, 0.022);
