/** The doll: a music box's dancer, grown far too long for the box. */
import type { Character } from "../character.ts";
import { SIDES } from "../posing/skeleton.ts";
import { dress, SKIRT } from "./dress.ts";
import { enlarged, enlargedJoint } from "./enlarge.ts";
import { hair, HAIR_JOINTS } from "./hair.ts";
import { head, JAW } from "./head.ts";
import { KNUCKLES, limbs, neck } from "./limbs.ts";
import { BUILD } from "./look.ts";
import { STANCES } from "./stances.ts";

export const doll = (): Character => ({
  build: BUILD,
  joints: [...[JAW, ...HAIR_JOINTS].map(enlargedJoint), SKIRT, ...KNUCKLES],
  parts: [...[...head(), ...hair()].map(enlarged), ...neck(), ...dress(), ...SIDES.flatMap(limbs)],
  stances: STANCES,
});
