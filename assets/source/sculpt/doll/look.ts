import { fractal } from "../geometry/noise.ts";
import { mix, scale, smoothstep, type Vector } from "../geometry/vector.ts";
import { filthy, GRIME, stained, type Paint } from "../kit/paint.ts";
import type { Build } from "../posing/skeleton.ts";

export const HEAD_SCALE = 1.2;
/** The left eye, before the head is enlarged. */
export const EYE: Vector = [0.047, -0.086, 0.084];

export const BUILD: Build = {
  ankle: 0.14,
  shin: 0.5,
  thigh: 0.47,
  hipWidth: 0.075,
  waist: 0.13,
  chest: 0.33,
  neck: 0.22,
  shoulder: [0.17, 0, 0.275],
  upperArm: 0.52,
  forearm: 0.54,
  fingers: 1.4,
  eye: scale(EYE, HEAD_SCALE),
};

const GLAZE = stained([0.74, 0.72, 0.68], [0.3, 0.26, 0.17], 0.22, 0.05);

/** Porcelain with hairline cracks about `size` meters apart. Each `seed` has its own. */
export function porcelain(seed: number, size: number, dirt: number): Paint {
  const cracked: Paint = (x, y, z) => {
    const offCrack = Math.abs(fractal(x + seed, y, z * 0.7, size));
    const depth = smoothstep(-0.2, 0.3, fractal(x, y + seed, z, size * 1.5));
    return mix(GLAZE(x, y, z), GRIME, 0.85 * depth * smoothstep(0.03, 0.006, offCrack));
  };
  return filthy(cracked, seed, dirt);
}

export const ROUGE: Vector = [0.3, 0.018, 0.035];
export const SATIN = filthy(stained([0.5, 0.12, 0.24], [0.09, 0.02, 0.04], 0.46, 0.07), 2, 0.85);
export const LACE = filthy(stained([0.5, 0.43, 0.33], [0.08, 0.08, 0.035], 0.45, 0.06), 5, 0.7);
