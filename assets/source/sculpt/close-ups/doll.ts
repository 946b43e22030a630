/** She rises from below with her head turning like a music box's dancer, and then her jaw drops. */
import type { Vector } from "../geometry/vector.ts";
import type { Hand, Stance } from "../posing/stance.ts";
import { keyedFrames } from "./keyed.ts";

const poised = (at: Vector): Hand => ({
  at,
  elbow: [1, 0.2, -0.2],
  fingers: [0.3, -0.5, -0.5],
  palm: [-0.4, 0.2, -1],
  curl: 12,
});

const caressing = (at: Vector): Hand => ({
  at,
  elbow: [1, 0.4, -0.7],
  fingers: [0.15, -0.4, 1],
  palm: [-0.7, -0.8, 0],
  curl: 40,
});

export const dollLunge = (): Stance[] =>
  keyedFrames({
    keys: [
      [[0.03, 1.242, -0.418], [24, 0, 170], 0, 0],
      [[0.08, 1.08, -0.11], [14, 0, 115], 0, 0],
      [[0.06, 0.864, 0.11], [6, -8, 55], 0, 0.1],
      [[0, 0.744, 0.143], [4, -16, 0], 1, 0.3],
      [[-0.03, 0.672, 0.11], [4, -52, 0], 2, 0.5],
      [[-0.04, 0.624, 0.077], [2, -84, 0], 4, 0.65],
      [[-0.02, 0.516, 0.088], [0, -58, -4], 22, 0.8],
      [[0.015, 0.444, 0.099], [-2, 6, 5], 34, 0.9],
      [[-0.01, 0.42, 0.094], [2, -30, -5], 30, 1],
      [[0.015, 0.396, 0.099], [-2, 22, 5], 37, 1],
      [[-0.01, 0.378, 0.094], [2, -20, -4], 33, 1],
      [[0.005, 0.36, 0.094], [0, 4, 3], 37, 1],
      [[0, 0.348, 0.094], [3, -9, -2], 35, 1],
      [[-0.005, 0.33, 0.094], [2, -19, 0], 39, 1],
    ],
    hands: [
      [poised([0.5, 0, 0.2]), caressing([0.3, 0.17, -0.3])],
      [poised([0.55, 0, 0.05]), caressing([0.33, 0.17, -0.22])],
    ],
    body: ([, [, tilt, turn]]) => ({
      hips: [14, 0, 0],
      chest: [26, 0.12 * tilt, 0.15 * turn],
      neck: [44, 0.45 * tilt, 0],
    }),
  });
