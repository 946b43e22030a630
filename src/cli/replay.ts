import type { Command } from "commander";
import type { NightEvent } from "../night/events.ts";
import { MAX_TAPE_BYTES, playTape, readTape, TapeError } from "../replay/tape.ts";
import { badContent } from "./errors.ts";
import { readBytes } from "./files.ts";
import { JSON_HELP, resultOf, type ResultOptions, TRACE_HELP } from "./night-result.ts";
import { printAll } from "./output.ts";

async function replay(file: string, options: ResultOptions): Promise<void> {
  const events: NightEvent[] = [];
  const listener = options.trace ? (event: NightEvent) => void events.push(event) : undefined;
  try {
    const night = playTape(readTape(readBytes(file, MAX_TAPE_BYTES)), { listener });
    await printAll(resultOf(night, events, options));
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
