import type { Command } from "commander";
import { analyze } from "../analysis/analyze.ts";
import { reportOn } from "../analysis/text-report.ts";
import { verdictOn } from "../analysis/verdict.ts";
import { BOT_NAMES } from "../bots/registry.ts";
import { printableJson } from "../json/diagnostic.ts";
import { loadBot } from "./bot-file.ts";
import { checkNight, MAP_HELP, readMap } from "./map-argument.ts";
import { botOption, isBuiltIn, runCount, seedOption, wholeNumber } from "./options.ts";
import { print } from "./output.ts";
import { jobsOption, withThreads } from "./thread-pool.ts";

interface AnalyzeOptions {
  night?: number;
  runs: number;
  seed: number;
  bot?: string;
  jobs: number;
  json?: boolean;
}

async function run(argument: string, options: AnalyzeOptions): Promise<void> {
  const { map } = readMap(argument);
  const { night, bot, runs, seed } = options;
  checkNight(map, night);
  const botFile = bot === undefined || isBuiltIn(bot) ? undefined : bot;
  // A bot that does not load is refused before any thread starts.
  if (botFile) await loadBot(botFile);
  const nightsPlayed = runs * (night ? 1 : map.nights.length) * (bot ? 1 : BOT_NAMES.length);
  const jobs = Math.min(options.jobs, nightsPlayed);
  const results = await withThreads(
    { label: "Playing", map, jobs, botFile },
    ({ pool, signal, showProgress }) =>
      analyze(map, pool, {
        runs,
        firstSeed: seed,
        nights: night === undefined ? undefined : [night],
        bots: bot ? [bot] : undefined,
        signal,
        onProgress: ({ done }) => showProgress(done),
      }),
  );
  if (!results) return;
  const verdict = verdictOn(map, results);
  await print(`${options.json ? printableJson({ results, verdict }) : reportOn(map, results)}\n`);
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
