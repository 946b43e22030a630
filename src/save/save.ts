/** What the player keeps between visits, and its file format. */
import * as z from "zod/mini";
import { faultsIn } from "../json/faults.ts";
import { mergeProgress, mergeScores } from "./merge.ts";
import { describeMending, isEarned, partAt, without } from "./mend.ts";
import { defaultOptions, optionsSchema } from "./options.ts";
import { progressSchema } from "./progress.ts";
import { scoreSchema } from "./scores.ts";

export const SAVE_VERSION = 1;
export const SAVE_FORMAT = "until-six-save";
export const USUAL_NAME = "Guard";

/** A file with more bad values than this is past mending. */
const MOST_MENDED = 1000;

const saveSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSION),
  /** The content warning has been shown. */
  warned: z._default(z.boolean(), false),
  /** The name on the next score. */
  name: z._default(z.string(), USUAL_NAME),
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

export interface Mending {
  /** Hears what was reset, in words that complete "The save …". */
  tell: (words: string) => void;
  /** A bad score or a map's bad progress is left out too. Otherwise it refuses the save. */
  salvage?: boolean;
}

/** With `mending`, a bad setting is reset. Throws a SaveError whose message completes "The save …". */
export function checkSave(data: unknown, mending?: Mending): Save {
  const { format, version } = Object(data) as { format?: unknown; version?: unknown };
  if (format !== SAVE_FORMAT) throw new SaveError("is not an Until Six save");
  if (typeof version === "number" && version > SAVE_VERSION) {
    throw new SaveError("comes from a newer version of the game");
  }
  const paths: PropertyKey[][] = [];
  for (const path of faultsIn(saveSchema, data)) {
    if (paths.push(path) > MOST_MENDED)
      throw new SaveError(`is damaged at "${paths[0].join(".")}"`);
  }
  if (paths.length === 0) return saveSchema.parse(data);
  const fatal = paths.find(
    (path) => path[0] === "version" || (isEarned(path) && !mending?.salvage),
  );
  if (fatal || !mending) throw new SaveError(`is damaged at "${(fatal ?? paths[0]).join(".")}"`);
  const parts = paths.map(partAt);
  const mended = checkSave(without(data, parts));
  mending.tell(describeMending(parts));
  return mended;
}

export function readSave(text: string, mending?: Mending): Save {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new SaveError("is cut off or damaged");
  }
  return checkSave(data, mending);
}

/** Keeps the progress and scores of both, and the options and name of `preferred`. */
export function mergeSaves(other: Save, preferred: Save): Save {
  return {
    ...preferred,
    warned: other.warned || preferred.warned,
    progress: mergeProgress(other.progress, preferred.progress),
    scores: mergeScores(other.scores, preferred.scores),
  };
}
