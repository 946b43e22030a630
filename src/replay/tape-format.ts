/** The shape of a tape. A field is never renamed or given a new meaning without a new version. */
import * as z from "zod/mini";
import { BLACKOUTS, MAX_LEVEL } from "../core/vocabulary.ts";
import { clockSchema, commandSchema, type TimedCommand } from "../night/command.ts";
import { DIFFICULTIES, type NightSetup } from "../engine/setup.ts";

export const TAPE_FORMAT = "until-six-tape";
export const TAPE_FORMAT_VERSION = 1;

/** The player's aids. They change nothing in the rules. */
export interface TapeOptions {
  speed: number;
  xray: boolean;
}

/** All that it takes to play a night again. It is plain JSON throughout. */
export interface Tape {
  format: typeof TAPE_FORMAT;
  formatVersion: number;
  rulesVersion: number;
  mode: string;
  setup: NightSetup;
  options: TapeOptions;
  /** The clock where the recording stops, which may be before the night is over. */
  endSeconds: number;
  /** The night's hash at that moment. */
  hash: string;
  map: { id: string; text: string };
  commands: TimedCommand[];
}

const from0 = (most: number): z.ZodMiniNumber => z.number().check(z.gte(0), z.lte(most));

/** The checksum takes fields in this order, so a new one may go anywhere, and the rest never move. */
export const tapeSchema: z.ZodMiniType<Tape> = z.object({
  format: z.literal(TAPE_FORMAT),
  formatVersion: z.literal(TAPE_FORMAT_VERSION),
  rulesVersion: z.int().check(z.gte(1)),
  mode: z.string(),
  setup: z.object({
    night: z.int(),
    seed: z.number(),
    levels: z.nullable(z.array(z.array(from0(MAX_LEVEL)))),
    extraBars: z.nullable(from0(10)),
    blackout: z.nullable(z.enum(BLACKOUTS)),
    endless: z.boolean(),
    startHour: z.int(),
    difficulty: z.enum(DIFFICULTIES),
    challenge: z.optional(z.string()),
  }),
  options: z.object({ speed: z.number(), xray: z.boolean() }),
  endSeconds: clockSchema,
  hash: z.string(),
  map: z.object({ id: z.string(), text: z.string() }),
  commands: z.array(commandSchema),
});
