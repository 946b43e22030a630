/** The stances that every look shares. They start from its own, so they suit any build. */
import type { Character } from "../character.ts";
import { HANGING, RAISED, standing } from "../posing/gestures.ts";
import type { Hand, Stance } from "../posing/stance.ts";

const DANGLING: Hand = { ...HANGING, at: [0.03, -0.06, -0.99], curl: 8 };
/** As if a string pulled at the wrist. */
const LIFTED: Hand = {
  at: [0.14, -0.58, -0.05],
  elbow: [0.15, 0, -1],
  fingers: [0.1, -0.6, -0.8],
  palm: [0, 0.8, -0.6],
  curl: 18,
};
const CLAWING: Hand = {
  ...RAISED,
  at: [0.2, -0.48, 0.26],
  elbow: [0.7, 0, -1],
  fingers: [0.3, -0.5, 1],
  curl: 30,
};
/** A hand that is curled this far holds something. */
const GRIP_DEGREES = 50;

const isLowered = ({ at, from = "shoulder" }: Hand): boolean => from === "shoulder" && at[2] < -0.5;

/** `pose` for an empty hand. One that holds something keeps its grip, with the thing upright. */
function raised(own: Hand, pose: Hand): Hand {
  if (own.curl < GRIP_DEGREES) return pose;
  return { ...pose, fingers: [1, -0.3, 0.3], palm: [-0.3, -1, 0], curl: own.curl };
}

export function sharedStances({ stances: { stare, loom } }: Character): Record<string, Stance> {
  // Arms at its sides take the least room in a crowd.
  const [left, right] = stare.hands.map((hand) => (isLowered(hand) ? hand : HANGING));
  const limp = (hand: Hand): Hand => ({ ...hand, at: DANGLING.at });
  const gape = loom.turns.jaw?.[0] ?? 25;
  const jaw = (share: number): Stance["turns"] => ({ ...loom.turns, jaw: [gape * share, 3, 0] });
  const tilt = -Math.sign(stare.head[1]) || 1;
  return {
    standing: { ...stare, head: [0, 16 * tilt, 0], hands: [left, right] },
    dormant: {
      crouch: 0.11,
      hips: [12, 4, 0],
      chest: [40, 12, -6],
      neck: [78, 14, 0],
      head: [24, 42, 0],
      hands: [DANGLING, limp(right)],
      feet: standing(0.15, 0.06),
      turns: jaw(0.3),
    },
    rising: {
      crouch: 0.05,
      hips: [6, -3, 0],
      chest: [24, -12, 8],
      neck: [40, -10, 0],
      head: [-2, -38, 0],
      hands: [LIFTED, limp(right)],
      feet: standing(0.18, 0.16),
      turns: jaw(0.7),
    },
    springing: {
      crouch: 0.13,
      hips: [14, 0, -6],
      chest: [34, 5, -6],
      neck: [44, 0, 0],
      head: [-8, 10, 0],
      hands: [raised(left, { ...CLAWING, at: [0.16, -0.6, -0.05] }), raised(right, CLAWING)],
      feet: standing(0.3, 0.34),
      turns: jaw(1.25),
    },
    staring: {
      face: [0, 0, 0],
      hips: [6, 0, 0],
      chest: [22, -6 * tilt, 24 * tilt],
      neck: [40, 8 * tilt, 0],
      head: [-4, 23 * tilt, 0],
      hands: [limp(left), limp(right)],
      turns: jaw(0.62),
    },
  };
}
