import { GRIME, stained } from "../kit/paint.ts";
import type { Build } from "../posing/skeleton.ts";

export const BUILD: Build = {
  ankle: 0.2,
  shin: 0.4,
  thigh: 0.41,
  hipWidth: 0.125,
  waist: 0.22,
  chest: 0.38,
  neck: 0.2,
  shoulder: [0.28, 0, 0.31],
  upperArm: 0.4,
  forearm: 0.42,
  fingers: 1.2,
  eye: [0.074, -0.11, 0.112],
};

export const RED = stained([0.42, 0.078, 0.026], [0.055, 0.014, 0.008], 0.5, 0.1);
export const PALE = stained([0.48, 0.37, 0.25], [0.07, 0.03, 0.015], 0.45, 0.05);
export const NAVY = stained([0.022, 0.04, 0.065], GRIME, 0.45, 0.05);
