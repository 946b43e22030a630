import type { Building } from "../building/building.ts";
import type { Look } from "../core/vocabulary.ts";
import type { Fields, SettingsProblem } from "../engine/fields.ts";
import type { Mover } from "../engine/mover.ts";
import type { World } from "../engine/world.ts";

export interface Behavior<S = Record<string, unknown>> {
  /** For the schema, the editor and the manual. */
  description: string;
  /** The look of an animatronic that names none. */
  look: Look;
  /** How a player must deal with it. A bot studies each kind by that kind's settings. */
  kind: "walker" | "runner" | "sleeper" | "phantom";
  /** How the player learns that it is coming. */
  tell: "footsteps" | "laugh" | "running" | "unwinding" | "whisper";
  /** What it adds to an animatronic in a map file, with the defaults and the help text. */
  fields: Fields;
  /** `index` is the animatronic's place in the map. */
  spawn(world: World, index: number, settings: S): Mover;
  /** For one that is seen to stir in its start room: how many stages that takes. */
  stages?(settings: S): number;
  /** The rooms that it may be put back in when it is turned away, beside its neighbors. */
  returnsTo?(settings: S): string[];
  check?(building: Building, index: number, settings: S): SettingsProblem[];
}
