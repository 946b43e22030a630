/** It comes on in jerks with its teeth clenched, takes the camera in both hands, and chatters. */
import type { Vector } from "../geometry/vector.ts";
import type { Hand, Stance } from "../posing/stance.ts";
import { keyedFrames } from "./keyed.ts";

const open = (at: Vector): Hand => ({
  at,
  elbow: [1, 0.2, -0.6],
  fingers: [0.5, -0.6, 0.7],
  palm: [-0.5, -1, -0.3],
  curl: 8,
});

const gripping = (at: Vector): Hand => ({
  at,
  elbow: [1, 0.3, -0.4],
  fingers: [0.1, -0.55, 1],
  palm: [-1, -0.4, 0],
  curl: 38,
});

export const endoskeletonLunge = (): Stance[] =>
  keyedFrames({
    keys: [
      [[0.3, 1.25, 0.12], [4, 34, -10], 2, 0],
      [[0.28, 1.18, 0.12], [4, -26, -10], 2, 0.1],
      [[-0.14, 0.8, 0.14], [4, -30, 10], 3, 0.3],
      [[-0.13, 0.77, 0.14], [4, 24, 8], 3, 0.45],
      [[0.02, 0.5, 0.09], [6, 2, 0], 1, 0.8],
      [[0.02, 0.49, 0.1], [0, -6, 0], 30, 0.9],
      [[-0.01, 0.45, 0.08], [8, 9, 4], 2, 1],
      [[0.015, 0.44, 0.11], [-4, -12, -4], 38, 1],
      [[-0.015, 0.41, 0.08], [8, 12, 5], 3, 1],
      [[0.01, 0.4, 0.11], [-6, -9, -5], 44, 1],
      [[-0.01, 0.37, 0.08], [6, 8, 3], 8, 1],
      [[0.01, 0.385, 0.105], [2, -6, -3], 44, 1],
      [[0, 0.36, 0.1], [6, 4, 2], 26, 1],
      [[0, 0.345, 0.108], [2, 13, 0], 46, 1],
    ],
    hands: [
      [open([0.46, -0.15, -0.2]), gripping([0.29, 0.1, -0.29])],
      [open([0.42, -0.2, -0.38]), gripping([0.3, 0.11, -0.23])],
    ],
    body: ([[x], [, tilt]]) => ({
      hips: [18, -20 * x, 0],
      chest: [30, -0.25 * tilt, -25 * x],
      neck: [44, 0.3 * tilt, 0],
    }),
  });
