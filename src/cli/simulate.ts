import { format, parse } from "node:path";
import type { Command } from "commander";
import { playNight } from "../bots/play.ts";
import type { BotName } from "../bots/registry.ts";
import type { GameMap } from "../building/game-map.ts";
import type { NightEvent } from "../night/events.ts";
import type { Night, NightOptions } from "../night/night.ts";
import { readScript, runScript } from "../replay/script.ts";
import { makeTape, writeTape } from "../replay/tape.ts";
import { wrongCall } from "./errors.ts";
import { isSameFile, orFail, readBytes, STANDARD_STREAM, writeText } from "./files.ts";
import { checkNight, MAP_HELP, readMap } from "./map-argument.ts";
import { JSON_HELP, resultOf, type ResultOptions, TRACE_HELP } from "./night-result.ts";
import { botOption, runCount, seedOption, wholeNumber } from "./options.ts";

interface SimulateOptions extends ResultOptions {
  night: number;
  seed: number;
  runs: number;
  script?: string;
  bot?: BotName;
  record?: string;
}

type Player = (seed: number, options: NightOptions) => Night;

const BATCH_CHARACTERS = 8192;

function choosePlayer(map: GameMap, { night, bot, script }: SimulateOptions): Player {
  checkNight(map, night);
  if (bot) return (seed, options) => playNight(map, { night, seed }, bot, options);
  const loaded = script === undefined ? null : readScript(readBytes(script), map);
  const commands = loaded ? orFail(script as string, loaded.commands, loaded.diagnostics) : [];
  return (seed, options) => runScript(map, { night, seed }, commands, options);
}

/** A tape holds one night, so each of several runs gets its own: `night-7.json` for seed 7. */
function tapeFile(record: string, runs: number, seed: number): string {
  if (runs === 1) return record;
  const { dir, name, ext } = parse(record);
  return format({ dir, name: `${name}-${seed}`, ext });
}

function record(
  night: Night,
  events: NightEvent[],
  source: { file: string; text: string },
  options: SimulateOptions,
): void {
  if (options.record === undefined) return;
  const file = tapeFile(options.record, options.runs, night.setup.seed);
  if ([source.file, options.script].some((input) => input && isSameFile(input, file))) {
    throw wrongCall(`The tape would overwrite "${file}", which this night is read from.`);
  }
  const tape = makeTape(night, {
    mapId: source.file === STANDARD_STREAM ? "map" : parse(source.file).name,
    mapText: source.text,
    mode: "simulation",
    options: { speed: 1, xray: false },
    commands: events.flatMap((at) => (at.type === "command" ? { t: at.t, ...at.command } : [])),
  });
  writeText(file, writeTape(tape));
}

/** Waiting for the reader keeps memory flat, and notices when it has gone. */
function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

function checkStreams(argument: string, { script, record }: SimulateOptions): void {
  if (argument === STANDARD_STREAM && script === STANDARD_STREAM) {
    throw wrongCall("The map and the script cannot both come from standard input.");
  }
  if (record === STANDARD_STREAM) {
    throw wrongCall("--record needs a file, since standard output has the results.");
  }
}

async function simulate(argument: string, options: SimulateOptions): Promise<void> {
  checkStreams(argument, options);
  const { map, ...source } = readMap(argument);
  const play = choosePlayer(map, options);
  const recording = options.record !== undefined;
  let batch = "";
  let wins = 0;
  for (let run = 0; run < options.runs; run++) {
    const events: NightEvent[] = [];
    const listener = (event: NightEvent): void => void events.push(event);
    const night = play(options.seed + run, options.trace || recording ? { listener } : {});
    record(night, events, source, options);
    if (night.outcome === "survived") wins++;
    batch += resultOf(night, events, options);
    if (batch.length < BATCH_CHARACTERS && !recording) continue;
    await print(batch);
    batch = "";
  }
  if (options.runs > 1 && !options.json) batch += `Survived ${wins} of ${options.runs} nights.\n`;
  await print(batch);
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("play nights without a browser: by a script, by a bot, or doing nothing")
    .argument("<MAP>", MAP_HELP)
    .option("--night <N>", "which night", wholeNumber(1), 1)
    .addOption(seedOption("the first run's seed"))
    .option("--runs <R>", "how many nights, on seeds S, S+1, …", runCount, 1)
    .option("--script <FILE>", "a JSON list of timed commands")
    .addOption(botOption("let a bot play").conflicts("script"))
    .option("--trace", TRACE_HELP)
    .option("--record <FILE>", "write a security tape; of several runs, one each, named by seed")
    .option("--json", JSON_HELP)
    .action(simulate);
}
