import { fractal } from "../geometry/noise.ts";
import { mix, smoothstep, type Vector } from "../geometry/vector.ts";
import { filthy, RUST, stained, type Paint } from "../kit/paint.ts";
import type { Build } from "../posing/skeleton.ts";

export const BUILD: Build = {
  ankle: 0.09,
  shin: 0.44,
  thigh: 0.44,
  hipWidth: 0.125,
  waist: 0.21,
  chest: 0.41,
  neck: 0.19,
  shoulder: [0.285, 0, 0.345],
  upperArm: 0.42,
  forearm: 0.45,
  fingers: 1.2,
  eye: [0.053, -0.102, 0.1],
};

const PRIMER: Vector = [0.4, 0.11, 0.025];

/** Paint that has flaked to its primer, and in the middle of each flake to rust. */
function flaking(top: Paint, seed: number): Paint {
  const coats: Paint = (x, y, z) => {
    const wear = fractal(x + seed, y, z * 0.7, 0.05) + 0.3 * fractal(x, y + seed, z, 0.009);
    const primed = mix(top(x, y, z), PRIMER, smoothstep(0.12, 0.15, wear));
    return mix(primed, RUST, smoothstep(0.28, 0.34, wear));
  };
  return filthy(coats, seed, 0.62);
}

/** The frame's paint. Each `seed` has worn in its own way. */
export const machineGray = (seed: number): Paint =>
  flaking(stained([0.5, 0.56, 0.58], [0.16, 0.16, 0.14], 0.3, 0.05), seed);

export const HAZARD = flaking(
  (x, y, z) =>
    mix([0.015, 0.013, 0.01], [0.62, 0.3, 0.02], smoothstep(-0.3, 0, Math.sin((x + y + z) * 105))),
  4,
);

export const BONE = filthy(stained([0.6, 0.55, 0.43], [0.17, 0.1, 0.04], 0.42, 0.04), 3, 0.85);
export const CHROME = stained([0.55, 0.56, 0.58], RUST, 0.36, 0.02);
