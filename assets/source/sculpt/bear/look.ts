import { stained } from "../kit/paint.ts";
import type { Build } from "../posing/skeleton.ts";

export const BUILD: Build = {
  ankle: 0.1,
  shin: 0.38,
  thigh: 0.39,
  hipWidth: 0.165,
  waist: 0.15,
  chest: 0.49,
  neck: 0.17,
  shoulder: [0.36, 0, 0.39],
  upperArm: 0.38,
  forearm: 0.39,
  fingers: 1.05,
  eye: [0.088, -0.128, 0.108],
};

export const BROWN = stained([0.25, 0.14, 0.068], [0.035, 0.02, 0.012], 0.52, 0.11);
export const PALE = stained([0.45, 0.35, 0.22], [0.06, 0.035, 0.018], 0.4, 0.05);
