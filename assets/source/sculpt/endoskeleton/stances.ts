import { crawling, HANGING, RAISED, REACHING, READY, standing } from "../posing/gestures.ts";
import type { Hand, Stance } from "../posing/stance.ts";

/** Its servos have stalled, with the forearm level and the hand dangling. */
const STALLED: Hand = {
  at: [0.02, -0.5, -0.36],
  elbow: [0.3, 0.6, -1],
  fingers: [0.15, -0.45, -1],
  palm: [0, 1, -0.4],
  curl: 16,
};

export const STANCES: Record<string, Stance> = {
  // Stopped in the middle of a test.
  stare: {
    crouch: 0.03,
    hips: [2, 4, 6],
    chest: [9, -7, 5],
    neck: [24, 4, 0],
    head: [-2, 19, 0],
    hands: [{ ...HANGING, at: [0.13, -0.08, -0.97], curl: 20 }, STALLED],
    feet: standing(0.16, 0.2),
    turns: { jaw: [7, 2, 0] },
  },
  loom: {
    crouch: 0.09,
    hips: [10, -3, -8],
    chest: [26, 8, -8],
    neck: [42, -4, 0],
    head: [-6, -17, 0],
    hands: [
      { ...REACHING, at: [0.26, -0.66, -0.2] },
      { ...READY, at: [0.26, -0.3, -0.78] },
    ],
    feet: standing(0.18, -0.42),
    turns: { jaw: [30, -4, 0] },
  },
  door: {
    face: [0, -0.54, 1.7],
    hips: [12, 0, 0],
    chest: [34, -5, 4],
    neck: [46, 0, 0],
    head: [0, 22, 0],
    hands: [HANGING, { ...RAISED, at: [0.08, -0.34, -0.02] }],
    feet: standing(0.15, 0.2),
    turns: { jaw: [14, 3, 0] },
  },
  crawl: crawling(24, { jaw: [22, 3, 0] }),
};
