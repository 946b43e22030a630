import { InvalidArgumentError, Option } from "commander";
import { BOT_NAMES } from "../bots/registry.ts";
import { Names } from "../json/names.ts";
import { amount } from "../json/shape.ts";

/** The sum of a seed and a count of runs is then still exact. */
const LARGEST_SEED = 9e15;
const MOST_RUNS = 1e12;

/** A parser for an option: `.option("--runs <R>", "…", wholeNumber(1, 1000), 1)`. */
export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): (typed: string) => number {
  const upTo = most === Number.MAX_SAFE_INTEGER ? "up" : `to ${amount(most)}`;
  return (typed) => {
    const value = /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${amount(least)} ${upTo}.`);
  };
}

export const runCount = wholeNumber(1, MOST_RUNS);

export function seedOption(help: string): Option {
  return new Option("--seed <S>", help)
    .argParser(wholeNumber(-LARGEST_SEED, LARGEST_SEED))
    .default(1);
}

export function botOption(help: string): Option {
  const names = new Names(BOT_NAMES);
  return new Option("--bot <NAME>", help).choices(BOT_NAMES).argParser((typed) => {
    const name = names.find(typed);
    if (name === null) throw new InvalidArgumentError(names.hint(typed) ?? "");
    return name;
  });
}
