import { InvalidArgumentError } from "commander";

/** A parser for an option: `.option("--runs <R>", "…", wholeNumber(1, 1000), 1)`. */
export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): (typed: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
  return (typed) => {
    const value = /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}
