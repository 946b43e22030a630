/** Numbers as they are typed into a form. */
import { HOURS_IN_NIGHT, MAX_LEVEL } from "../../core/vocabulary.ts";
import { asNumber } from "../../json/scalars.ts";
import type { Shape } from "../../json/shape.ts";

export const LEVEL: Shape = { kind: "number", whole: true, least: 0, most: MAX_LEVEL };

/** Null unless the text is a number that the shape allows. A decimal comma will do. */
export function typedNumber(typed: string, shape: Shape): number | null {
  // "1,000" could be one or a thousand.
  const value = typed.replace(/,(?!\d{3}\s*$)/, ".");
  const number = asNumber({ type: "scalar", value, offset: 0, length: 0 });
  if (number === undefined || shape.kind !== "number") return null;
  const fits = number >= shape.least && number <= shape.most;
  return fits && (!shape.whole || Number.isInteger(number)) ? number : null;
}

/** A night's level in each hour: "5" throughout, or "3-8" by even steps. Null for anything else. */
export function typedLevels(typed: string): number[] | null {
  const ends = typed.split(/[-–]/).map((part) => typedNumber(part, LEVEL));
  const [first, last = first] = ends;
  if (first === null || last === null || ends.length > 2) return null;
  return Array.from({ length: HOURS_IN_NIGHT }, (_, hour) =>
    Math.round(first + ((last - first) * hour) / (HOURS_IN_NIGHT - 1)),
  );
}
