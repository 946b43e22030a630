/** Numbers as they are typed into a form. */
import { asNumber } from "../../json/scalars.ts";
import type { Shape } from "../../json/shape.ts";

/** Null unless the text is a number that the shape allows. A decimal comma will do. */
export function typedNumber(typed: string, shape: Shape): number | null {
  // "1,000" could be one or a thousand.
  const value = typed.replace(/,(?!\d{3}\s*$)/, ".");
  const number = asNumber({ type: "scalar", value, offset: 0, length: 0 });
  if (number === undefined || shape.kind !== "number") return null;
  const fits = number >= shape.least && number <= shape.most;
  return fits && (!shape.whole || Number.isInteger(number)) ? number : null;
}
