/** The kinds of field that a behavior or a tool can add to a map file, or a tool to its commands. */
import * as z from "zod/mini";
import { DOORS } from "../core/vocabulary.ts";
import type { FileNote } from "../json/shape.ts";

export type Fields = Record<string, z.ZodMiniType>;
export type Settings<F extends Fields> = z.output<z.ZodMiniObject<F>>;

/** A mistake in some fields that only the behavior or the tool that declares them can see. */
export interface SettingsProblem {
  severity: "error" | "warning";
  code: string;
  message: string;
  hint?: string;
  /** It follows from the links, so it may be false where another error has cost the map some. */
  ofLinks?: boolean;
  /** From the object that holds those fields. */
  path: (string | number)[];
}

export const MAX_SECONDS = 600;

/** For a field that the first rules did not have: their tapes ignore it. */
export function since<T extends z.ZodMiniType>(version: number, schema: T): T {
  z.globalRegistry.add(schema, { ...z.globalRegistry.get(schema), since: version });
  return schema;
}

export function described<T extends z.ZodMiniType>(schema: T, description: string): T {
  z.globalRegistry.add(schema, { description });
  return schema;
}

function time(least: number): z.ZodMiniNumber {
  return z.number().check(z.gte(least), z.lte(MAX_SECONDS));
}

export function seconds(
  fallback: number,
  description: string,
  least = 0,
): z.ZodMiniDefault<z.ZodMiniNumber> {
  return described(z._default(time(least), fallback), description);
}

export function secondsRange(
  fallback: [number, number],
  description: string,
): z.ZodMiniDefault<z.ZodMiniTuple<[z.ZodMiniNumber, z.ZodMiniNumber], null>> {
  return described(z._default(z.tuple([time(0), time(0)]), fallback), description);
}

export function count(
  fallback: number,
  [least, most]: [number, number],
  description: string,
): z.ZodMiniDefault<z.ZodMiniNumber> {
  return described(z._default(z.int().check(z.gte(least), z.lte(most)), fallback), description);
}

export function word<const Words extends readonly string[]>(
  words: Words,
  fallback: Words[number],
  description: string,
): z.ZodMiniType<Words[number], unknown> {
  return described(z._default(z.enum(words as readonly string[]), fallback), description);
}

export function wordList<const Words extends readonly string[]>(
  words: Words,
  fallback: Words[number][],
  description: string,
): z.ZodMiniType<Words[number][], unknown> {
  const list = z.array(z.enum(words as readonly string[]));
  const quoted = words.map((each) => `"${each}"`).join(", ");
  z.globalRegistry.add(list, { expected: `a list of any of ${quoted}` });
  return described(z._default(list, fallback), description);
}

export function flag(fallback: boolean, description: string): z.ZodMiniDefault<z.ZodMiniBoolean> {
  return described(z._default(z.boolean(), fallback), description);
}

export const doorField = z.enum(DOORS);
z.globalRegistry.add(doorField, { noun: "door" });

/** Every field that names a room uses this one schema, so that the editor can find the references. */
export const roomReference = z.string().check(z.minLength(1));
z.globalRegistry.add(roomReference, { refersTo: "room" });

export const SCREEN_PICTURE: FileNote = { kind: "picture", width: 1280, height: 720, fit: "cover" };

/** The path of one of a game's own files. Beside built-in names, only its extension tells it from a typo. */
export function filePath(file: FileNote, besideNames = false): z.ZodMiniString<string> {
  const path = z.string().check(besideNames ? z.regex(/\.\w{2,4}$/) : z.minLength(1));
  z.globalRegistry.add(path, { file, expected: `the path of a ${file.kind}` });
  return path;
}

export const animatronicReference = z.string().check(z.minLength(1));
z.globalRegistry.add(animatronicReference, { refersTo: "animatronic" });
