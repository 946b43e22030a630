import { type Command, Option } from "commander";
import { analyze } from "../analysis/analyze.ts";
import { reportOn } from "../analysis/text-report.ts";
import { verdictOn } from "../analysis/verdict.ts";
import { BOT_NAMES, type BotName } from "../bots/registry.ts";
import { wrongCall } from "./errors.ts";
import { MAP_HELP, readMap } from "./map-argument.ts";
import { wholeNumber } from "./options.ts";
import { jobsOption, withThreads } from "./thread-crew.ts";

const MOST_RUNS = 1_000_000_000;

interface AnalyzeOptions {
  night?: number;
  runs: number;
  seed: number;
  bot?: BotName;
  jobs: number;
  json?: boolean;
}

async function run(argument: string, options: AnalyzeOptions): Promise<void> {
  const { map } = readMap(argument);
  const { night, bot, runs, seed } = options;
  if (night !== undefined && night > map.nights.length) {
    throw wrongCall(`There is no night ${night}: this map has nights 1 to ${map.nights.length}.`);
  }
  const results = await withThreads("Playing", options.jobs, ({ crew, signal, showProgress }) =>
    analyze(map, crew, {
      runs,
      firstSeed: seed,
      nights: night === undefined ? undefined : [night],
      bots: bot && [bot],
      signal,
      onProgress: ({ done }) => showProgress(done),
    }),
  );
  if (!results) return;
  const verdict = verdictOn(map, results);
  console.log(options.json ? JSON.stringify({ results, verdict }) : reportOn(map, results));
}

export function addAnalyze(program: Command): void {
  program
    .command("analyze")
    .description("let the bots play a map, and chart their win rates and how they lose")
    .argument("<MAP>", MAP_HELP)
    .option("--night <N>", "only this night", wholeNumber(1))
    .option("--runs <R>", "how often each bot plays each night", wholeNumber(1, MOST_RUNS), 500)
    .option("--seed <S>", "the first seed", wholeNumber(0, Number.MAX_SAFE_INTEGER - MOST_RUNS), 1)
    .addOption(new Option("--bot <NAME>", "only this bot").choices(BOT_NAMES))
    .addOption(jobsOption())
    .option("--json", "print {results, verdict} as JSON")
    .action(run);
}
