import type { Command } from "commander";
import { toMs } from "../core/time.ts";
import type { Night } from "../night/night.ts";
import {
  checkEnding,
  MAX_TAPE_BYTES,
  readTape,
  rewind,
  type Tape,
  TapeError,
} from "../replay/tape.ts";
import { eventsOf, windTo } from "../replay/winding.ts";
import { badContent } from "./errors.ts";
import { readBytes } from "./files.ts";
import { JSON_HELP, resultOf, type ResultOptions, TRACE_HELP } from "./night-result.ts";
import { printAll } from "./output.ts";
import { clearProgress, progressBar } from "./progress.ts";

/** A tape that is played in less than this shows no progress. */
const QUIET_MS = 1000;
const PERCENT_TO_A_LINE = 1;

function playWithProgress(tape: Tape): Night {
  const playback = rewind(tape);
  const showProgress = progressBar("Replaying", PERCENT_TO_A_LINE);
  const quietUntilMs = performance.now() + QUIET_MS;
  for (const done of windTo(playback, toMs(tape.endSeconds))) {
    if (performance.now() > quietUntilMs) showProgress(done);
  }
  if (performance.now() > quietUntilMs) clearProgress();
  return checkEnding(tape, playback.night);
}

async function replay(file: string, options: ResultOptions): Promise<void> {
  try {
    const tape = readTape(readBytes(file, MAX_TAPE_BYTES));
    // Nothing is printed of a tape that ends wrongly, so a trace is a second playing.
    await printAll(resultOf(playWithProgress(tape), eventsOf(tape), options));
  } catch (error) {
    throw error instanceof TapeError ? badContent(`${file}: ${error.message}`) : error;
  }
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("play a security tape again, and print what simulate printed")
    .argument("<FILE>", "a tape saved from the game, or by simulate --record")
    .option("--trace", TRACE_HELP)
    .option("--json", JSON_HELP)
    .action(replay);
}
