import { resolve } from "node:path";
import type { Command } from "commander";
import { reportOnTuning } from "../analysis/text-report.ts";
import { tune } from "../analysis/tune.ts";
import { withLevels } from "../analysis/write-levels.ts";
import { printable } from "../json/diagnostic.ts";
import { fromBytes, toBytes } from "../json/edit/file-bytes.ts";
import { loadMap } from "../map/load.ts";
import { badContent, wrongCall } from "./errors.ts";
import {
  checkWritable,
  isSameFile,
  orFail,
  readBytes,
  STANDARD_STREAM,
  writeText,
} from "./files.ts";
import { findMap, MAP_HELP } from "./map-argument.ts";
import { openGame } from "./open-game.ts";
import { jobsOption, withThreads } from "./thread-pool.ts";

async function run(
  argument: string,
  { out: to = STANDARD_STREAM, jobs }: { out?: string; jobs: number },
): Promise<void> {
  const path = findMap(argument);
  const { file, holder, zipped, mapBytes: bytes } = openGame(path);
  const out = to !== STANDARD_STREAM && resolve(to) === resolve(path) ? holder : to;
  if (zipped && isSameFile(holder, out)) {
    throw wrongCall(`Cannot write into the zip "${out}". Unpack it, or write a .json file.`);
  }
  const loaded = loadMap(bytes);
  const map = orFail(file, loaded.map, loaded.diagnostics);
  if (out !== STANDARD_STREAM) checkWritable(out);
  const inPlace = isSameFile(file, out);
  const tuning = await withThreads(
    { label: "Tuning", map, jobs },
    ({ pool, signal, showProgress }) => tune(map, pool, { signal, onProgress: showProgress }),
  );
  if (!tuning) return;
  if (!tuning.ok) throw badContent(`${file} cannot be tuned. ${tuning.reason}`);
  const { text, encoding } = fromBytes(bytes);
  const tunedText = withLevels(
    text,
    tuning.nights.map(({ levels }) => levels),
  ) as string;
  const tuned = toBytes({ text: tunedText, encoding });
  console.error(reportOnTuning(tuning.nights));
  const problem = loadMap(tuned).diagnostics.find(({ severity }) => severity === "error");
  if (problem) {
    throw badContent(
      `With its new levels ${file} would not load, so nothing is written. ${problem.message}`,
    );
  }
  if (out === STANDARD_STREAM) {
    process.stdout.write(tuned);
  } else if (inPlace && Buffer.compare(readBytes(file), bytes) !== 0) {
    throw wrongCall(`${file} was edited during the tuning, so it is left as it is. Tune it again.`);
  } else {
    writeText(out, tuned);
    console.error(printable(`Wrote ${out}.`));
  }
}

export function addTune(program: Command): void {
  program
    .command("tune")
    .description("fit a map's levels to a rising difficulty curve, and print the new map")
    .argument("<MAP>", MAP_HELP)
    .option("--out <FILE>", "write it to this file, which may be MAP itself")
    .addOption(jobsOption())
    .action(run);
}
