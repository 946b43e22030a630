/** The monk: a figure from a clock's procession, who has left his track. */
import type { Character } from "../character.ts";
import { SIDES } from "../posing/skeleton.ts";
import { KEY, windingKey } from "./clockwork.ts";
import { face, FACE_JOINTS } from "./face.ts";
import { cowl, habit, SKIRT, sleeve } from "./habit.ts";
import { limbs } from "./limbs.ts";
import { BUILD } from "./look.ts";
import { STANCES } from "./stances.ts";

export const monk = (): Character => ({
  build: BUILD,
  joints: [...FACE_JOINTS, SKIRT, KEY],
  parts: [
    ...face(),
    ...cowl(),
    ...habit(),
    windingKey(),
    ...SIDES.flatMap(sleeve),
    ...SIDES.flatMap(limbs),
  ],
  stances: STANCES,
});
