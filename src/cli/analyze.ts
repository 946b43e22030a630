import type { Command } from "commander";
import { analyze } from "../analysis/analyze.ts";
import { reportOn } from "../analysis/text-report.ts";
import { verdictOn } from "../analysis/verdict.ts";
import type { BotName } from "../bots/registry.ts";
import { checkNight, MAP_HELP, readMap } from "./map-argument.ts";
import { botOption, runCount, seedOption, wholeNumber } from "./options.ts";
import { jobsOption, withThreads } from "./thread-pool.ts";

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
  checkNight(map, night);
  const results = await withThreads("Playing", options.jobs, ({ pool, signal, showProgress }) =>
    analyze(map, pool, {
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
    .option("--runs <R>", "how often each bot plays each night", runCount, 500)
    .addOption(seedOption("the first seed"))
    .addOption(botOption("only this bot"))
    .addOption(jobsOption())
    .option("--json", "print {results, verdict} as JSON")
    .action(run);
}
