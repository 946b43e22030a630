import type { Part } from "./kit/parts.ts";
import type { Build, Joint } from "./posing/skeleton.ts";
import type { Stance } from "./posing/stance.ts";

export interface Character {
  build: Build;
  /** Joints beyond those that every character has, parents first. */
  joints: Joint[];
  parts: Part[];
  stances: Record<string, Stance>;
}
