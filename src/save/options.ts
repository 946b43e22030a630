import * as z from "zod/mini";
import { DIFFICULTIES } from "../engine/setup.ts";

function number(fallback: number, least: number, most: number): z.ZodMiniDefault<z.ZodMiniNumber> {
  return z._default(z.number().check(z.gte(least), z.lte(most)), fallback);
}

const off = z._default(z.boolean(), false);

/** Null follows the system's `prefers-reduced-motion`. */
const comfort = z._default(z.nullable(z.boolean()), null);

export const COMFORT_OPTIONS = ["noFlashes", "lessMotion", "gentleScares"] as const;
export type ComfortOption = (typeof COMFORT_OPTIONS)[number];

const mazeFile = z.object({ name: z.string(), text: z.string() });

const arcadeSchema = z.object({
  difficulty: number(5, 0, 10),
  speed: number(1, 0.5, 2),
  /** The chasers head straight for the player, and do not search. */
  simple: off,
  /** A shipped maze, or null for `ownMaze`. */
  maze: z._default(z.nullable(z.string()), "dining-room"),
  /** The maze file that the player last opened or chose. */
  ownMaze: z._default(z.nullable(mazeFile), null),
  otherMazes: z._default(z.array(mazeFile), []),
  escapeSize: z._default(z.enum(["small", "medium", "large"]), "small"),
});

/** Every option has a default, so a save from before an option existed still opens. */
export const optionsSchema = z.object({
  master: number(0.8, 0, 1),
  effects: number(1, 0, 1),
  ambience: number(1, 0, 1),
  voice: number(1, 0, 1),
  mono: off,
  muted: off,
  captions: z._default(z.boolean(), true),
  brightness: number(1, 0.5, 2),
  noFlashes: comfort,
  lessMotion: comfort,
  gentleScares: comfort,
  difficulty: z._default(z.enum(DIFFICULTIES), "normal"),
  speed: number(1, 0.5, 2),
  /** Only the actions whose keys the player has changed, as `KeyboardEvent.code`s. */
  keys: z._default(z.record(z.string(), z.array(z.string())), {}),
  arcade: z.prefault(arcadeSchema, {}),
});

export type Options = z.output<typeof optionsSchema>;

export function defaultOptions(): Options {
  return optionsSchema.parse({});
}
