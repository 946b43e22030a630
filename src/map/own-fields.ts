/** Carries a game's own fields from its file to the loaded map. */
import { digest } from "../core/hash.ts";
import { normalize } from "../json/normalize.ts";

const LONGEST_ID = 60;

/** Those of `fields` that the draft gives. The rest stay absent. */
export function givenOf<Draft extends object, Name extends keyof Draft>(
  draft: Draft,
  fields: Record<Name, unknown>,
): Pick<Draft, Name> {
  const given = Object.entries(draft).filter(([name]) => Object.hasOwn(fields, name));
  return Object.fromEntries(given) as Pick<Draft, Name>;
}

/** "Night School!" gives `night-school`. Players' saves hang on it, so this must never change. */
export function idFromName(name: string): string {
  const words = normalize(name.slice(0, LONGEST_ID), "NFC").toLowerCase();
  return words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? digest(name);
}
