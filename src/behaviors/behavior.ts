import type * as z from "zod/mini";
import type { Look } from "../core/vocabulary.ts";
import type { Building } from "../building/building.ts";
import type { Mover } from "../engine/mover.ts";
import type { World } from "../engine/world.ts";

export type Fields = Record<string, z.ZodMiniType>;
export type Settings<F extends Fields> = { [Name in keyof F]: z.output<F[Name]> };

/** A mistake in an animatronic's fields that only its behavior can see. */
export interface SettingsProblem {
  severity: "error" | "warning";
  code: string;
  message: string;
  hint?: string;
  /** From the animatronic's own object. */
  path: (string | number)[];
}

export interface Behavior<S = Record<string, unknown>> {
  /** For the schema, the editor and the manual. */
  description: string;
  /** The look of an animatronic that names none. */
  look: Look;
  /** How the player learns that it is coming. */
  tell: "footsteps" | "laugh" | "running";
  /** What it adds to an animatronic in a map file, with the defaults and the help text. */
  fields: Fields;
  /** `index` is the animatronic's place in the map. */
  spawn(world: World, index: number, settings: S): Mover;
  check?(building: Building, index: number, settings: S): SettingsProblem[];
}
