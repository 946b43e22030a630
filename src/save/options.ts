import * as z from "zod/mini";
import { DIFFICULTIES } from "../night/setup.ts";

function number(fallback: number, least: number, most: number): z.ZodMiniDefault<z.ZodMiniNumber> {
  return z._default(z.number().check(z.gte(least), z.lte(most)), fallback);
}

const off = z._default(z.boolean(), false);

/** Null follows the system's `prefers-reduced-motion`. */
const comfort = z._default(z.nullable(z.boolean()), null);

/** Every option has a default, so a save from before an option existed still opens. */
export const optionsSchema = z.object({
  master: number(0.8, 0, 1),
  effects: number(1, 0, 1),
  ambience: number(1, 0, 1),
  voice: number(1, 0, 1),
  mono: off,
  muted: off,
  captions: off,
  brightness: number(1, 0.5, 2),
  noFlashes: comfort,
  lessMotion: comfort,
  gentleScares: comfort,
  difficulty: z._default(z.enum(DIFFICULTIES), "normal"),
  speed: number(1, 0.5, 2),
  /** Only the actions whose keys the player has changed, as `KeyboardEvent.code`s. */
  keys: z._default(z.record(z.string(), z.array(z.string())), {}),
});

export type Options = z.output<typeof optionsSchema>;

export function defaultOptions(): Options {
  return optionsSchema.parse({});
}
