import { crawling, HANGING, RAISED, REACHING, standing } from "../posing/gestures.ts";
import type { Hand, Stance } from "../posing/stance.ts";

const LIMP: Hand = { ...HANGING, at: [0.08, -0.1, -0.98], curl: 10 };

export const STANCES: Record<string, Stance> = {
  // Hung like a puppet, with its neck bent too far.
  stare: {
    crouch: 0.025,
    hips: [0, -3, 0],
    chest: [10, 7, -5],
    neck: [22, -8, 0],
    head: [4, -27, 0],
    hands: [LIMP, { ...LIMP, at: [0.17, -0.2, -0.93], curl: 22 }],
    feet: standing(0.14, -0.16),
    turns: { jaw: [21, -5, 0], earRight: [10, 8, 0] },
  },
  loom: {
    crouch: 0.05,
    hips: [8, 2, 8],
    chest: [28, -6, 8],
    neck: [42, 4, 0],
    head: [0, 20, 0],
    hands: [
      { ...LIMP, curl: 24 },
      { ...REACHING, at: [0.2, -0.62, -0.25] },
    ],
    feet: standing(0.16, 0.36),
    turns: { jaw: [33, 5, 0] },
  },
  door: {
    face: [0, -0.56, 1.7],
    hips: [12, 0, 0],
    chest: [36, 6, -4],
    neck: [48, 0, 0],
    head: [6, -25, 0],
    hands: [{ ...RAISED, at: [0.12, -0.3, 0] }, LIMP],
    feet: standing(0.14, 0.2),
    turns: { jaw: [26, -5, 0], earRight: [14, 0, 0] },
  },
  crawl: crawling(-22, { jaw: [27, -4, 0], earRight: [-52, 0, 0], earLeft: [-20, 14, 0] }),
};
