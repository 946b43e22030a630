import { crawling, HANGING, RAISED, READY, standing } from "../posing/gestures.ts";
import type { Hand, Stance } from "../posing/stance.ts";

/** Feeling for the next hold. */
const CLIMBING: Hand = { ...RAISED, at: [0.2, -0.46, 0.05], fingers: [0.15, -0.5, 1], curl: 30 };

/** Beside the rent in his habit, as if to show what is there. */
const BLESSING: Hand = {
  ...RAISED,
  at: [0.06, -0.4, -0.36],
  elbow: [0.4, 0.5, -1],
  fingers: [0.12, -0.25, 1],
  curl: 17,
};

export const STANCES: Record<string, Stance> = {
  stare: {
    crouch: 0.03,
    hips: [3, -2, -4],
    chest: [14, 4, -4],
    neck: [30, -4, 0],
    head: [-3, -14, 0],
    hands: [BLESSING, { ...HANGING, at: [0.18, -0.2, -0.92], curl: 18 }],
    feet: standing(0.14, 0.16),
    turns: { jaw: [13, 2, 0] },
  },
  loom: {
    crouch: 0.09,
    hips: [10, 2, 6],
    chest: [28, -7, 6],
    neck: [44, 4, 0],
    head: [-6, 20, 0],
    hands: [CLIMBING, { ...READY, at: [0.18, -0.42, -0.72], curl: 24 }],
    feet: standing(0.16, 0.36),
    turns: { jaw: [22, -3, 0], halfLeft: [0, 2, 1], halfRight: [0, -2, -1] },
  },
  door: {
    face: [0, -0.54, 1.7],
    hips: [10, 0, 0],
    chest: [32, -4, 0],
    neck: [46, 0, 0],
    head: [0, 17, 0],
    hands: [{ ...CLIMBING, at: [0.17, -0.28, -0.2], fingers: [0.25, -0.15, 1] }, HANGING],
    feet: standing(0.14, 0.2),
    turns: { jaw: [16, 3, 0] },
  },
  crawl: crawling(20, { jaw: [18, -3, 0], skirt: [44, 0, 0] }),
};
