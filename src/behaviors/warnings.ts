import type { SettingsProblem } from "../engine/fields.ts";

export const LEAST_FAIR_WARNING_SECONDS = 2;

/** `who` begins the sentence: `The runner "foxy"`. */
export function checkWarning(
  who: string,
  seconds: number,
  hint: string,
  path: string[],
  least = LEAST_FAIR_WARNING_SECONDS,
): SettingsProblem[] {
  if (seconds >= least) return [];
  const message = `${who} gives only ${seconds} s of warning.`;
  return [{ severity: "warning", code: "short-warning", message, hint, path }];
}
