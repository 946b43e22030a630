/** What the player keeps between visits, and its file format. */
import * as z from "zod/mini";
import { defaultOptions, optionsSchema } from "./options.ts";
import { progressSchema, withAchievements } from "./progress.ts";
import { scoreSchema, withScore } from "./scores.ts";

export const SAVE_VERSION = 1;
export const SAVE_FORMAT = "until-six-save";

const saveSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSION),
  /** The content warning has been shown. */
  warned: z._default(z.boolean(), false),
  /** The name on the next score. */
  name: z._default(z.string(), "Guard"),
  /** The map last chosen on the title screen. */
  lastMap: z._default(z.nullable(z.string()), null),
  options: z._default(optionsSchema, defaultOptions),
  progress: z._default(z.array(progressSchema), []),
  scores: z._default(z.array(scoreSchema), []),
});

export type Save = z.output<typeof saveSchema>;

export class SaveError extends Error {}

export function newSave(): Save {
  return saveSchema.parse({ format: SAVE_FORMAT, version: SAVE_VERSION });
}

export function writeSave(save: Save): string {
  return JSON.stringify(save);
}

/** Throws a SaveError whose message completes "The save …". */
export function checkSave(data: unknown): Save {
  const { format, version } = Object(data) as { format?: unknown; version?: unknown };
  if (format !== SAVE_FORMAT) throw new SaveError("is not an Until Six save");
  if (typeof version === "number" && version > SAVE_VERSION) {
    throw new SaveError("comes from a newer version of the game");
  }
  const result = saveSchema.safeParse(data);
  if (result.success) return result.data;
  throw new SaveError(`is damaged at "${result.error.issues[0].path.join(".")}"`);
}

export function readSave(text: string): Save {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new SaveError("is cut off or damaged");
  }
  return checkSave(data);
}

/** Keeps the progress and scores of both, and the options and name of `preferred`. */
export function mergeSaves(other: Save, preferred: Save): Save {
  return {
    ...preferred,
    warned: other.warned || preferred.warned,
    progress: preferred.progress.reduce(withAchievements, other.progress),
    scores: preferred.scores.reduce(withScore, other.scores),
  };
}
