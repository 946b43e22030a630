import { crawling, HANGING, RAISED, REACHING } from "../posing/gestures.ts";
import type { Foot, Hand, Stance } from "../posing/stance.ts";

/** Out over the hoops of the skirt. */
const TRAILING: Hand = {
  ...HANGING,
  at: [0.3, -0.2, -0.91],
  elbow: [1, 0.6, 0],
  fingers: [0.15, -0.1, -1],
  curl: 12,
};

/** As if a string held up the wrist. */
const DANGLED: Hand = {
  at: [0.2, -0.5, 0.1],
  elbow: [0.45, 0, -1],
  fingers: [0.1, -0.55, -1],
  palm: [0, 1, -0.5],
  curl: 13,
};

const pigeonToed = (stride: number): [Foot, Foot] => [
  { at: [0.13, -stride / 2, 0], toeOut: -22 },
  { at: [0.09, stride / 2, 0], toeOut: -8 },
];

export const STANCES: Record<string, Stance> = {
  // Her head has fallen onto her shoulder.
  stare: {
    crouch: 0.015,
    hips: [0, 3, 0],
    chest: [7, -8, 4],
    neck: [18, 16, 0],
    head: [3, 36, 0],
    hands: [TRAILING, { ...TRAILING, at: [0.2, -0.34, -0.88], curl: 22 }],
    feet: pigeonToed(0.12),
    turns: { jaw: [9, 3, 0] },
  },
  // Halfway through an aria.
  loom: {
    crouch: 0.04,
    hips: [8, -2, 6],
    chest: [26, 9, 6],
    neck: [40, -10, 0],
    head: [-4, -24, 0],
    hands: [
      {
        ...REACHING,
        at: [0.1, -0.6, -0.42],
        elbow: [0.5, 0.6, -1],
        fingers: [0, -0.8, -0.5],
        palm: [0, 0.5, -1],
      },
      DANGLED,
    ],
    feet: pigeonToed(-0.3),
    turns: { jaw: [28, -4, 0] },
  },
  door: {
    face: [0, -0.56, 1.7],
    hips: [14, 0, 0],
    chest: [42, 6, -4],
    neck: [56, -8, 0],
    head: [2, -34, 0],
    hands: [
      { ...RAISED, at: [0.2, -0.3, -0.1] },
      { ...TRAILING, at: [0.14, -0.05, -0.96] },
    ],
    feet: pigeonToed(0.16),
    turns: { jaw: [18, -3, 0] },
  },
  crawl: crawling(-32, { jaw: [24, 3, 0], skirt: [52, 0, 0] }),
};
