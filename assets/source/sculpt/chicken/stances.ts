import { crawling, HANGING, RAISED, READY, standing } from "../posing/gestures.ts";
import type { Hand, Stance } from "../posing/stance.ts";

const CLEAVER_DOWN: Hand = {
  at: [0.1, -0.34, -0.86],
  elbow: [0.5, 1, 0],
  fingers: [1, 0.2, -0.55],
  palm: [0, 1, 0],
  curl: 62,
};
export const CLEAVER_UP: Hand = {
  at: [0.26, -0.44, 0],
  elbow: [0.3, 0, -1],
  fingers: [1, -0.3, 0.3],
  palm: [-0.3, -1, 0],
  curl: 62,
};

export const STANCES: Record<string, Stance> = {
  stare: {
    crouch: 0.015,
    hips: [0, 2, 0],
    chest: [6, -4, -4],
    neck: [20, 6, 0],
    head: [8, 24, 0],
    hands: [{ ...HANGING, at: [0.17, -0.2, -0.92], curl: 24 }, CLEAVER_DOWN],
    feet: standing(0.18, 0.12),
    turns: { jaw: [32, 6, 0] },
  },
  loom: {
    crouch: 0.03,
    hips: [6, -2, 6],
    chest: [18, 5, 8],
    neck: [36, 0, 0],
    head: [5, -17, 0],
    hands: [READY, CLEAVER_UP],
    feet: standing(0.2, 0.24),
    turns: { jaw: [42, -5, 0], skirt: [-16, 0, 0] },
  },
  door: {
    face: [0, -0.38, 1.7],
    hips: [6, 0, 0],
    chest: [16, 4, 0],
    neck: [32, 0, 0],
    head: [8, -20, 0],
    hands: [{ ...RAISED, at: [0.1, -0.42, -0.05] }, CLEAVER_DOWN],
    feet: standing(0.18, 0.12),
    turns: { jaw: [38, -6, 0], skirt: [-14, 0, 0] },
  },
  crawl: crawling(19, { jaw: [32, 5, 0], toque: [-38, 0, 0], skirt: [16, 0, 0] }),
};
