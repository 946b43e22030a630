/** The kinds of field that the map format is written in. */
import * as z from "zod/mini";
import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import { roomReference } from "../engine/fields.ts";
import type { Notes } from "../json/shape.ts";

type Type = z.ZodMiniType;

export function noted<T extends Type>(schema: T, notes: Notes): T {
  z.globalRegistry.add(schema, { ...notes });
  return schema;
}

/** A copy, since a schema that several fields share can hold only one description. */
export function required<T extends Type>(schema: T, description: string): T {
  return noted(z.clone(schema), { ...(z.globalRegistry.get(schema) as Notes), description });
}

export function optional<T extends Type>(
  schema: T,
  description: string,
  otherwise?: string,
): z.ZodMiniOptional<T> {
  return noted(z.optional(schema), otherwise ? { description, otherwise } : { description });
}

export function preset<T extends Type>(
  schema: T,
  fallback: z.core.util.NoUndefined<z.output<T>>,
  description: string,
): z.ZodMiniDefault<T> {
  return noted(z._default(schema, fallback), { description });
}

export function between(least: number, most: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(least), z.lte(most));
}

export function pair(
  of: z.ZodMiniNumber<number>,
  expected: string,
): z.ZodMiniType<[number, number], [number, number]> {
  return noted(z.tuple([of, of]), { expected });
}

export function hourly(
  of: z.ZodMiniNumber<number>,
): z.ZodMiniType<number | number[], number | number[]> {
  const six = noted(z.array(of).check(z.length(HOURS_IN_NIGHT)), {
    expected: "a list of six, one for each hour",
  });
  return z.union([of, six]);
}

export const filledText = z.string().check(z.minLength(1));

const MOST_STARTS = 32;

export const startRooms = z.union([
  roomReference,
  noted(z.array(roomReference).check(z.minLength(1), z.maxLength(MOST_STARTS)), {
    expected: "a list of them",
  }),
]);
