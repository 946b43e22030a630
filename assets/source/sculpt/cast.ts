import type { Look } from "../../../src/core/vocabulary.ts";
import { bear } from "./bear/bear.ts";
import type { Character } from "./character.ts";
import { chicken } from "./chicken/chicken.ts";
import { doll } from "./doll/doll.ts";
import { endoskeleton } from "./endoskeleton/endoskeleton.ts";
import { fox } from "./fox/fox.ts";
import { monk } from "./monk/monk.ts";
import { rabbit } from "./rabbit/rabbit.ts";

export const CAST: Record<Look, () => Character> = {
  bear,
  rabbit,
  chicken,
  fox,
  endoskeleton,
  doll,
  monk,
};
