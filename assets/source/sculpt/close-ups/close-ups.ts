/** The stances of the `close` meshes: jumpscares, the small faces and the title. */
import type { Look } from "../../../../src/core/vocabulary.ts";
import type { Vector } from "../geometry/vector.ts";
import { HANGING, RAISED } from "../posing/gestures.ts";
import type { Hand, Stance } from "../posing/stance.ts";
import { dollLunge } from "./doll.ts";
import { endoskeletonLunge } from "./endoskeleton.ts";
import { lungeFrames, type Lunge } from "./lunge.ts";
import { monkLunge } from "./monk.ts";

/** An open hand whose wrist is `at` meters from the face. */
const spread = (at: Vector): Hand => ({
  ...RAISED,
  at,
  elbow: [1, 0.2, -0.8],
  fingers: [0.35, -0.3, 1],
  curl: 14,
});

/** A hand that closes on the camera from the side. */
const clutching = (at: Vector): Hand => ({
  ...spread(at),
  fingers: [0.5, -0.3, 1],
  palm: [-1, -0.55, 0.3],
  curl: 40,
});

const RUSHES: Record<"bear" | "rabbit" | "chicken" | "fox", Lunge> = {
  // Rears up from under the desk.
  bear: {
    path: [
      [0.05, 1.15, -0.3],
      [0, 0.8, 0.24],
      [0, 0.47, 0.15],
    ],
    head: [
      [22, 12, 0],
      [0, 4, 0],
      [6, -14, -3],
    ],
    gape: 33,
    hands: [
      [spread([0.5, -0.1, -0.1]), clutching([0.31, 0.06, -0.3])],
      [spread([0.52, -0.1, 0]), clutching([0.33, 0.06, -0.23])],
    ],
    swinging: { fez: [0, -9, 0] },
  },
  // Swings in from the left with its head on its side.
  rabbit: {
    path: [
      [-0.6, 1.1, 0.1],
      [-0.12, 0.72, 0.1],
      [0.015, 0.43, 0.14],
    ],
    head: [
      [0, 72, 20],
      [0, 45, 5],
      [-2, 15, -4],
    ],
    gape: 42,
    hands: [
      [spread([0.42, -0.15, -0.3]), clutching([0.28, 0.07, -0.33])],
      [spread([0.3, -0.2, -0.3]), clutching([0.31, 0.07, -0.28])],
    ],
    swinging: { earRight: [0, -12, 0], earTip: [0, -22, 0] },
  },
  // Comes from the right behind her cleaver.
  chicken: {
    path: [
      [0.62, 1.2, 0],
      [0.2, 0.8, 0.16],
      [0.02, 0.5, 0.15],
    ],
    head: [
      [10, -38, -24],
      [4, -25, -8],
      [0, 15, 0],
    ],
    gape: 42,
    hands: [
      [spread([0.4, -0.1, -0.3]), clutching([0.3, 0.06, -0.29])],
      [
        { ...spread([0.36, 0.05, 0.12]), fingers: [1, 0, 0.9], palm: [0, -1, 0], curl: 82 },
        { ...spread([0.2, 0.04, -0.33]), fingers: [1, 0.2, 0.1], palm: [0.2, -1, 0], curl: 82 },
      ],
    ],
    swinging: { toque: [0, -9, 0] },
  },
  // Leaps from the left door, hook first.
  fox: {
    path: [
      [-0.85, 1.35, -0.05],
      [-0.3, 0.9, 0.26],
      [-0.015, 0.51, 0.155],
    ],
    head: [
      [6, -12, 48],
      [4, -6, 26],
      [3, -18, 0],
    ],
    gape: 37,
    hands: [
      [spread([0.4, -0.1, -0.35]), clutching([0.31, 0.05, -0.28])],
      [
        { ...spread([0.36, -0.05, 0.15]), palm: [0, 1, 0] },
        { ...spread([0.31, 0.02, -0.29]), fingers: [-0.05, -0.3, 1], palm: [0, 1, 0] },
      ],
    ],
    swinging: { earLeft: [-10, -10, 0], earRight: [10, -10, 0] },
  },
};

const LUNGES: Record<Look, () => Stance[]> = {
  bear: () => lungeFrames(RUSHES.bear),
  rabbit: () => lungeFrames(RUSHES.rabbit),
  chicken: () => lungeFrames(RUSHES.chicken),
  fox: () => lungeFrames(RUSHES.fox),
  endoskeleton: endoskeletonLunge,
  doll: dollLunge,
  monk: monkLunge,
};

/** Head and shoulders, with the face at the origin. */
const sitting = (head: Vector, jaw: number): Stance => ({
  face: [0, 0, 0],
  hips: [0, 0, 0],
  chest: [12, 0, -12],
  neck: [24, 0, 0],
  head,
  hands: [HANGING, HANGING],
  turns: { jaw: [jaw, 3, 0] },
});

const FACES: Record<Look, Stance> = {
  bear: sitting([4, 8, -8], 16),
  rabbit: sitting([4, -8, 4], 22),
  chicken: sitting([4, 8, 10], 28),
  fox: sitting([2, -8, 20], 26),
  endoskeleton: sitting([2, 9, -8], 8),
  doll: sitting([2, -14, 4], 10),
  monk: sitting([0, 7, -5], 10),
};

/** The title at rest, then its twitches. */
const TITLES: Partial<Record<Look, Stance[]>> = {
  bear: [
    sitting([8, -12, -19], 17),
    sitting([2, 9, -8], 20),
    sitting([12, -24, -22], 8),
    sitting([-7, -5, -6], 36),
  ],
  doll: [
    sitting([6, -18, -20], 2),
    sitting([2, 20, -12], 3),
    sitting([4, -48, -14], 12),
    sitting([-4, -6, -12], 36),
  ],
  monk: [
    sitting([4, -9, -18], 4),
    sitting([0, 14, -10], 6),
    sitting([6, -30, -14], 14),
    sitting([-5, -3, -12], 30),
  ],
  endoskeleton: [
    sitting([6, -10, -24], 2),
    sitting([2, 14, -10], 3),
    sitting([8, -30, -16], 16),
    sitting([-8, -4, -10], 42),
  ],
};

const numbered = (name: string, stances: Stance[]): Record<string, Stance> =>
  Object.fromEntries(stances.map((stance, index) => [`${name}${index}`, stance]));

export const closeUps = (look: Look): Record<string, Stance> => ({
  face: FACES[look],
  ...numbered("title", TITLES[look] ?? []),
  ...numbered("lunge", LUNGES[look]()),
});
