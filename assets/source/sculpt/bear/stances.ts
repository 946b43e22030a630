import { crawling, HANGING, RAISED, REACHING, READY, standing } from "../posing/gestures.ts";
import type { Stance } from "../posing/stance.ts";

export const STANCES: Record<string, Stance> = {
  // Stopped with one hand raised for the downbeat.
  stare: {
    hips: [0, 2, 0],
    chest: [7, -4, 6],
    neck: [12, 2, 0],
    head: [3, 17, 0],
    hands: [HANGING, RAISED],
    feet: standing(0.21, 0.18),
    turns: { jaw: [15, 3, 0] },
  },
  loom: {
    crouch: 0.04,
    hips: [6, -2, -6],
    chest: [20, 5, -8],
    neck: [28, 0, 0],
    head: [-2, -15, 0],
    hands: [READY, { ...HANGING, curl: 30 }],
    feet: standing(0.24, -0.3),
    turns: { jaw: [26, -4, 0] },
  },
  door: {
    face: [0, -0.42, 1.7],
    hips: [8, 0, 0],
    chest: [20, -5, 4],
    neck: [26, 0, 0],
    head: [6, 21, 0],
    hands: [HANGING, { ...REACHING, at: [0, -0.55, -0.25] }],
    feet: standing(0.21, 0.14),
    turns: { jaw: [20, 3, 0] },
  },
  crawl: crawling(16, { jaw: [22, 3, 0] }),
};
