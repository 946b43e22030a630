import { stained } from "../kit/paint.ts";
import type { Build } from "../posing/skeleton.ts";

export const BUILD: Build = {
  ankle: 0.09,
  shin: 0.45,
  thigh: 0.44,
  hipWidth: 0.11,
  waist: 0.17,
  chest: 0.38,
  neck: 0.23,
  shoulder: [0.235, 0, 0.31],
  upperArm: 0.47,
  forearm: 0.49,
  fingers: 1.35,
  eye: [0.066, -0.108, 0.122],
};

export const VIOLET = stained([0.15, 0.155, 0.44], [0.022, 0.018, 0.045], 0.5, 0.1);
export const PALE = stained([0.44, 0.42, 0.5], [0.06, 0.04, 0.04], 0.42, 0.05);
