/** Hands and whole stances that more than one character uses. */
import type { Vector } from "../geometry/vector.ts";
import type { Foot, Hand, Stance } from "./stance.ts";

export const HANGING: Hand = {
  at: [0.16, -0.12, -0.95],
  elbow: [0.3, 1, 0],
  fingers: [0, -0.15, -1],
  palm: [-0.5, 1, 0],
  curl: 16,
};

/** Held a little off the body, as if about to seize something. */
export const READY: Hand = {
  at: [0.16, -0.44, -0.7],
  elbow: [0.7, 1, 0],
  fingers: [0.1, -0.7, -0.7],
  palm: [-0.4, 0.6, -0.6],
  curl: 28,
};

/** Beside the head, palm forward. */
export const RAISED: Hand = {
  at: [0.1, -0.44, 0.02],
  elbow: [0.35, 0, -1],
  fingers: [0.1, -0.3, 1],
  palm: [-0.2, -1, 0],
  curl: 22,
};

export const REACHING: Hand = {
  at: [0.05, -0.84, -0.12],
  elbow: [1, 0, -0.8],
  fingers: [0.05, -0.8, 0.55],
  palm: [-0.2, -0.5, -1],
  curl: 26,
};

/** Flat on the floor, `ahead` meters in front of the shoulder. */
const planted = (ahead: number): Hand => ({
  from: "floor",
  at: [-0.03, -ahead, 0.085],
  elbow: [0.6, 1, 0.45],
  fingers: [-0.1, -1, 0.14],
  palm: [0, 0, -1],
  curl: 17,
});

/** Both feet down, `width` meters from the center, with the left one `stride` meters ahead. */
export const standing = (width: number, stride: number): [Foot, Foot] => [
  { at: [width, -stride / 2, 0], toeOut: 8 },
  { at: [width, stride / 2, 0], toeOut: 20 },
];

/** Dragging itself along a duct, with its face over the origin and its head tilted by `tilt`. */
export function crawling(tilt: number, turns: Record<string, Vector>): Stance {
  return {
    face: [0, 0, 0.55],
    hips: [84, 0, 0],
    chest: [80, 0, -Math.sign(tilt) * 5],
    neck: [64, 0, 0],
    head: [2, tilt, 0],
    hands: tilt > 0 ? [planted(0.56), planted(0.25)] : [planted(0.25), planted(0.56)],
    turns,
  };
}
