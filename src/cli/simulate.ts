import { format, parse } from "node:path";
import { type Command, Option } from "commander";
import { playNight } from "../bots/play.ts";
import type { GameMap } from "../building/game-map.ts";
import { megabytesLabel } from "../core/size.ts";
import type { NightEvent } from "../night/events.ts";
import { Night, type NightOptions } from "../night/night.ts";
import { readScript, runScript } from "../replay/script.ts";
import { makeTape, MAX_TAPE_BYTES, writeTape } from "../replay/tape.ts";
import { loadBot } from "./bot-file.ts";
import { badContent, wrongCall } from "./errors.ts";
import { isSameFile, orFail, readBytes, STANDARD_STREAM, writeText } from "./files.ts";
import { checkNight, MAP_HELP, readMap } from "./map-argument.ts";
import { JSON_HELP, resultOf, type ResultOptions, TRACE_HELP } from "./night-result.ts";
import { botOption, isBuiltIn, runCount, seedOption, wholeNumber } from "./options.ts";
import { FLUSH, printAll } from "./output.ts";
import { completeSetup } from "../engine/setup.ts";

interface SimulateOptions extends ResultOptions {
  night: number;
  challenge?: string;
  seed: number;
  runs: number;
  script?: string;
  bot?: string;
  record?: string;
}

type Player = (seed: number, options: NightOptions) => Night;

interface Source {
  file: string;
  text: string;
}

async function choosePlayer(
  map: GameMap,
  { night, challenge, bot, script }: SimulateOptions,
): Promise<Player> {
  checkNight(map, night);
  try {
    completeSetup(map, { challenge });
  } catch (error) {
    throw wrongCall((error as RangeError).message);
  }
  if (bot && isBuiltIn(bot))
    return (seed, options) => playNight(map, { night, challenge, seed }, bot, options);
  if (bot) {
    const playOut = await loadBot(bot);
    return (seed, options) => {
      const played = new Night(map, { night, challenge, seed }, options);
      playOut(played);
      return played;
    };
  }
  const loaded = script === undefined ? null : readScript(readBytes(script), map);
  const commands = loaded ? orFail(script as string, loaded.commands, loaded.diagnostics) : [];
  return (seed, options) => runScript(map, { night, challenge, seed }, commands, options);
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
  source: Source,
  options: SimulateOptions,
): void {
  if (options.record === undefined) return;
  const file = tapeFile(options.record, options.runs, night.setup.seed);
  const botFile = options.bot && !isBuiltIn(options.bot) ? options.bot : undefined;
  if ([source.file, options.script, botFile].some((input) => input && isSameFile(input, file))) {
    throw wrongCall(`The tape would overwrite "${file}", which this night is read from.`);
  }
  const tape = makeTape(night, {
    mapId: source.file === STANDARD_STREAM ? "map" : parse(source.file).name,
    mapText: source.text,
    mode: "simulation",
    options: { speed: 1, xray: false },
    commands: events.flatMap((at) => (at.type === "command" ? { t: at.t, ...at.command } : [])),
  });
  const text = writeTape(tape);
  if (text.length > MAX_TAPE_BYTES) {
    const limit = `a tape's limit of ${megabytesLabel(MAX_TAPE_BYTES)}`;
    throw badContent(`This night's commands are past ${limit}, so "${file}" is not written.`);
  }
  writeText(file, text);
}

function checkStreams(argument: string, { script, record }: SimulateOptions): void {
  if (argument === STANDARD_STREAM && script === STANDARD_STREAM) {
    throw wrongCall("The map and the script cannot both come from standard input.");
  }
  if (record === STANDARD_STREAM) {
    throw wrongCall("--record needs a file, since standard output has the results.");
  }
}

function* playRuns(play: Player, source: Source, options: SimulateOptions): Generator<string> {
  const recording = options.record !== undefined;
  let wins = 0;
  for (let run = 0; run < options.runs; run++) {
    const events: NightEvent[] = [];
    const listener = (event: NightEvent): void => {
      if (options.trace || event.type === "command") events.push(event);
    };
    const night = play(options.seed + run, options.trace || recording ? { listener } : {});
    record(night, events, source, options);
    if (night.outcome === "survived") wins++;
    yield* resultOf(night, events, options);
    if (recording) yield FLUSH;
  }
  if (options.runs > 1 && !options.json) yield `Survived ${wins} of ${options.runs} nights.\n`;
}

async function simulate(argument: string, options: SimulateOptions): Promise<void> {
  checkStreams(argument, options);
  const { map, ...source } = readMap(argument);
  await printAll(playRuns(await choosePlayer(map, options), source, options));
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("play nights without a browser: by a script, by a bot, or doing nothing")
    .argument("<MAP>", MAP_HELP)
    .option("--night <N>", "which night", wholeNumber(1), 1)
    .addOption(new Option("--challenge <ID>", "one of the map's challenges").conflicts("night"))
    .addOption(seedOption("the first run's seed"))
    .option("--runs <R>", "how many nights, on seeds S, S+1, …", runCount, 1)
    .option("--script <FILE>", "a JSON list of timed commands")
    .addOption(botOption("let a bot play").conflicts("script"))
    .option("--trace", TRACE_HELP)
    .option("--record <FILE>", "write a security tape; of several runs, one each, named by seed")
    .option("--json", JSON_HELP)
    .action(simulate);
}
