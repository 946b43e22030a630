/** He comes down from the ceiling head first, rights his head like a dial, and his face parts. */
import { lerp, smoothstep, type Vector } from "../geometry/vector.ts";
import type { Hand, Stance } from "../posing/stance.ts";
import { keyedFrames } from "./keyed.ts";

/** Degrees by which each half of the face turns away when it is fully open. */
const PARTING = 3.4;

/** From above, with the fingers spread like a spider's legs. */
const descending = (at: Vector, curl: number): Hand => ({
  at,
  elbow: [1, 0.3, 0.5],
  fingers: [0.15, -0.35, -1],
  palm: [-0.6, -0.8, 0],
  curl,
});

export const monkLunge = (): Stance[] =>
  keyedFrames({
    keys: [
      [[0.05, 1.15, 0.52], [0, 180, 0], 2, 0],
      [[0.03, 1, 0.26], [0, 176, 0], 3, 0.1],
      [[0, 0.82, 0.02], [0, 168, 0], 4, 0.25],
      [[0, 0.68, 0.03], [0, 150, 0], 5, 0.45],
      [[0.02, 0.6, 0.06], [0, 100, 0], 5, 0.6],
      [[0.01, 0.54, 0.08], [0, 45, 0], 6, 0.75],
      [[0, 0.49, 0.08], [0, -6, 0], 8, 0.85],
      [[-0.012, 0.45, 0.085], [-2, 7, 4], 20, 0.95],
      [[0.012, 0.42, 0.08], [2, -10, -4], 28, 1],
      [[-0.012, 0.4, 0.085], [-2, 12, 4], 25, 1],
      [[0.01, 0.38, 0.08], [2, -7, -3], 31, 1],
      [[-0.006, 0.365, 0.08], [0, 3, 2], 22, 1],
      [[0, 0.35, 0.08], [2, 6, -2], 28, 1],
      [[0, 0.335, 0.08], [1, 11, 0], 33, 1],
    ],
    hands: [
      [descending([0.45, -0.1, 0.1], 8), descending([0.34, 0.12, 0.24], 30)],
      [descending([0.4, -0.15, -0.05], 8), descending([0.37, 0.14, 0.2], 33)],
    ],
    body([, , jaw], frame) {
      const parted = PARTING * smoothstep(8, 33, jaw);
      // He hangs by his feet, so his spine runs up and away from his head.
      const lean = lerp(150, 118, smoothstep(0, 8, frame));
      return {
        hips: [lean + 15, 0, 0],
        chest: [lean, 0, 0],
        neck: [lean - 22, 0, 0],
        turns: {
          halfLeft: [0, parted, parted],
          halfRight: [0, -parted, -parted],
          key: [-75, 0, 0],
        },
      };
    },
  });
