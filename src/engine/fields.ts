/** The kinds of field that a behavior can add to an animatronic in a map file. */
import * as z from "zod/mini";

export const MAX_SECONDS = 600;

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

export function flag(fallback: boolean, description: string): z.ZodMiniDefault<z.ZodMiniBoolean> {
  return described(z._default(z.boolean(), fallback), description);
}

/** Every field that names a room uses this one schema, so that tools can find the references. */
export const roomReference = z.string().check(z.minLength(1));
z.globalRegistry.add(roomReference, { refersTo: "room" });
