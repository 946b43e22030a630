/** The endoskeleton: what is inside the others, walking about without its costume. */
import type { Character } from "../character.ts";
import { SIDES } from "../posing/skeleton.ts";
import { head } from "./head.ts";
import { limbs } from "./limbs.ts";
import { BUILD } from "./look.ts";
import { STANCES } from "./stances.ts";
import { trunk } from "./trunk.ts";

export const endoskeleton = (): Character => ({
  build: BUILD,
  joints: [],
  parts: [...head(), ...trunk(), ...SIDES.flatMap(limbs)],
  stances: STANCES,
});
