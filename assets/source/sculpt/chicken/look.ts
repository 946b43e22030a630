import { crazed, filthy, OLD_SAUCE, stained } from "../kit/paint.ts";
import type { Build } from "../posing/skeleton.ts";

export const BUILD: Build = {
  ankle: 0.11,
  shin: 0.38,
  thigh: 0.35,
  hipWidth: 0.15,
  waist: 0.13,
  chest: 0.45,
  neck: 0.22,
  shoulder: [0.29, 0, 0.36],
  upperArm: 0.36,
  forearm: 0.38,
  fingers: 1.1,
  eye: [0.09, -0.112, 0.128],
};

export const YELLOW = stained([0.5, 0.35, 0.045], [0.07, 0.04, 0.012], 0.5, 0.1);
export const LINEN = stained([0.56, 0.53, 0.44], [0.11, 0.07, 0.03], 0.42, 0.09);
export const HORN = crazed(filthy(stained([0.48, 0.19, 0.035], OLD_SAUCE, 0.48, 0.04), 5), 0.05);
