import { lerp, mix, series } from "../geometry/vector.ts";
import { crawling, HANGING, RAISED, READY, standing } from "../posing/gestures.ts";
import type { Foot, Hand, Stance } from "../posing/stance.ts";

const RUN_FRAMES = 8;
const HOOK_LOW: Hand = {
  ...READY,
  at: [0.14, -0.34, -0.78],
  fingers: [0.1, -0.4, -1],
  palm: [0, 1, 0],
};
const HOOK_HIGH: Hand = { ...RAISED, at: [0.22, -0.42, 0.12], palm: [0, 1, 0] };
const EARS_BACK: Stance["turns"] = { earLeft: [-32, 10, 0], earRight: [-32, -10, 0] };

/** A foot `phase` radians through its stride: on the floor going back, and high coming forward. */
function striding(phase: number): Foot {
  const lift = Math.max(0, Math.round(-100 * Math.sin(phase)) / 100);
  return { at: [0.13, 0.03 - 0.44 * Math.cos(phase), 0.42 * lift], toeOut: 4, pitch: 55 * lift };
}

function pumping(phase: number): Hand {
  const ahead = (1 - Math.cos(phase)) / 2;
  return {
    at: mix([0.4, 0.25, -0.55], [0.2, -0.82, 0.05], ahead),
    elbow: [0.7, lerp(1, 0, ahead), lerp(0.4, -1, ahead)],
    fingers: mix([0.2, -0.4, -1], [0.1, -0.6, 1], ahead),
    palm: mix([-0.6, 1, -0.4], [-0.2, -1, -0.6], ahead),
    curl: 30,
  };
}

function running(phase: number): Stance {
  const sway = Math.cos(phase);
  return {
    face: [0.04 * Math.sin(phase), -0.72, 1.5 + 0.035 * Math.cos(2 * phase)],
    hips: [26, 0, -8 * sway],
    chest: [46, 4 * sway, 12 * sway],
    neck: [52, 0, 0],
    head: [2, 9 * Math.sin(phase), 0],
    hands: [pumping(phase), pumping(phase + Math.PI)],
    feet: [striding(phase), striding(phase + Math.PI)],
    turns: { ...EARS_BACK, jaw: [36 + 6 * sway, 0, 0] },
  };
}

export const STANCES: Record<string, Stance> = {
  stare: {
    crouch: 0.06,
    hips: [8, 0, -8],
    chest: [26, 6, -6],
    neck: [44, 0, 0],
    head: [2, -16, 12],
    hands: [{ ...HANGING, curl: 28 }, HOOK_LOW],
    feet: standing(0.18, 0.26),
    turns: { jaw: [26, 5, 0] },
  },
  loom: {
    crouch: 0.1,
    hips: [12, 0, 10],
    chest: [30, -8, 8],
    neck: [46, 0, 0],
    head: [0, 15, -12],
    hands: [READY, HOOK_HIGH],
    feet: standing(0.21, -0.38),
    turns: { jaw: [36, -4, 0] },
  },
  door: {
    face: [0, -0.54, 1.7],
    hips: [10, 0, 0],
    chest: [32, -4, 0],
    neck: [46, 0, 0],
    head: [3, 19, 10],
    hands: [HANGING, { ...HOOK_HIGH, at: [0.17, -0.36, -0.05] }],
    feet: standing(0.17, 0.2),
    turns: { jaw: [32, 4, 0] },
  },
  crawl: crawling(-15, { ...EARS_BACK, jaw: [30, -4, 0] }),
  // Leaning to its left around a curtain, with its hook on the edge of the cloth.
  peek: {
    face: [0.45, -0.46, 1.66],
    hips: [8, 10, 0],
    chest: [22, 30, 6],
    neck: [36, 38, 0],
    head: [10, 32, -6],
    hands: [
      { ...HANGING, at: [-0.3, 0.25, -0.85] },
      { ...HOOK_HIGH, from: "face", at: [0.25, -0.1, -0.42] },
    ],
    feet: standing(0.17, 0.1),
    turns: { jaw: [18, 4, 0] },
  },
  // Coiled to run.
  out: {
    crouch: 0.16,
    hips: [22, 0, -10],
    chest: [44, 6, -8],
    neck: [56, 0, 0],
    head: [4, -20, 6],
    hands: [
      { ...READY, at: [0.42, -0.25, -0.7] },
      { ...HOOK_HIGH, at: [0.42, -0.45, 0.05] },
    ],
    feet: standing(0.22, 0.56),
    turns: { jaw: [40, 5, 0] },
  },
  ...Object.fromEntries(
    series(RUN_FRAMES, (_, frame) => [`run${frame}`, running((2 * Math.PI * frame) / RUN_FRAMES)]),
  ),
};
