import { InvalidArgumentError, Option } from "commander";
import { BOT_NAMES, type BotName } from "../bots/registry.ts";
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

export function isBuiltIn(bot: string): bot is BotName {
  return (BOT_NAMES as string[]).includes(bot);
}

/** Its value is a built-in bot's name, or else the path of a module. */
export function botOption(help: string): Option {
  const names = new Names(BOT_NAMES);
  const choices = `${BOT_NAMES.join(", ")}, or a module such as ./mine.mjs`;
  return new Option("--bot <BOT>", `${help}: ${choices}`).argParser((typed) => {
    const bot = names.find(typed) ?? (/[./\\]/.test(typed) ? typed : null);
    if (bot !== null) return bot;
    const hint = `${names.hint(typed) ?? ""} A bot in a file is named by its path: ./mine.mjs`;
    throw new InvalidArgumentError(hint.trim());
  });
}
