/** `--bot ./mine.mjs`: loads the module, and reports its errors at its own lines. */
import { Console } from "node:console";
import { realpathSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { BotError, type BotModule, ModuleBot, thrownInWords } from "../bots/module-bot.ts";
import { decodeText } from "../json/decode.ts";
import type { Night } from "../night/night.ts";
import { lineOf, type Place, placeInWords, placesIn, syntaxErrorIn } from "./bot-place.ts";
import { badContent, type CliError, codeOf } from "./errors.ts";
import { readBytes } from "./files.ts";

interface Source {
  file: string;
  text: string;
}

/** Standard output has the results. The writes are direct, since a thread may be ended at any time. */
function logToStandardError(): void {
  const write = (chunk: Buffer, _: unknown, done: () => void): void => {
    try {
      writeFileSync(2, chunk);
    } catch {
      process.stderr.write(chunk);
    }
    done();
  };
  const log = new Console(new Writable({ write }));
  Object.assign(console, log);
}

function failure(place: Place, message: string): CliError {
  return badContent(`${placeInWords(place)}: ${message}`);
}

function stackOf(thrown: unknown): Place[] {
  return thrown instanceof Error ? placesIn(thrown.stack ?? "") : [];
}

/** `pieces` of the source stand in for a stack that never passes through it. */
function blame(source: Source, thrown: unknown, message: string, ...pieces: string[]): CliError {
  const places = stackOf(thrown);
  const line = lineOf(source.text, ...pieces);
  const own = places.find(({ file }) => file === source.file) ?? { file: source.file, line };
  const [inner = own] = places;
  return failure(own, inner === own ? message : `In ${placeInWords(inner)}: ${message}`);
}

function whyNotLoaded(source: Source, thrown: unknown): CliError {
  const unplaced = thrown instanceof Error && stackOf(thrown).length === 0;
  const missing = /NOT_FOUND/.test(codeOf(thrown)) && /'(.+?)'/.exec(String(thrown))?.[1];
  const message = thrownInWords(thrown).split("\n")[0];
  if (missing) return blame(source, thrown, message, basename(missing));
  const syntax = unplaced && syntaxErrorIn(source.file);
  const isScript = /Unexpected token 'export'/.test(message) && !source.file.endsWith(".mjs");
  const hint = isScript ? '. End its name in ".mjs", so that Node reads it as a module.' : "";
  return syntax
    ? failure(syntax.place, syntax.message + hint)
    : blame(source, thrown, message + hint, "throw ");
}

async function defaultExportOf(source: Source): Promise<BotModule> {
  const loaded = (await import(pathToFileURL(source.file).href).catch((thrown: unknown) => {
    throw whyNotLoaded(source, thrown);
  })) as { default?: { default?: unknown } };
  // A module that was compiled to CommonJS holds its default export one level down.
  const module = [loaded.default, loaded.default?.default].find((it) => typeof it === "function");
  if (module) return module as BotModule;
  throw blame(
    source,
    null,
    "A bot needs a function as its default export: export default function ({ map, night, seed }) { return (view) => []; }",
    "export default",
    "export ",
  );
}

/** Gives a function that plays a night to its end. */
export async function loadBot(path: string): Promise<(night: Night) => void> {
  const { text, encoding } = decodeText(readBytes(path));
  const source = { file: realpathSync(path), text };
  if (encoding.startsWith("utf-16")) {
    throw blame(source, null, "Node cannot run a file in UTF-16. Save it as UTF-8.");
  }
  logToStandardError();
  const module = await defaultExportOf(source);
  const bots = new WeakMap<Night["map"], ModuleBot>();
  return (night) => {
    const bot = bots.get(night.map) ?? new ModuleBot(module, night.map);
    bots.set(night.map, bot);
    try {
      bot.play(night);
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      throw blame(source, error.cause, error.message, String(error.culprit), "export default");
    }
  };
}
