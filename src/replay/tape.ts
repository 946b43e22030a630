/** A security tape: a night recorded as its inputs, so that it can be played again exactly. */
import { digest } from "../core/hash.ts";
import { megabytesLabel } from "../core/size.ts";
import { toMs } from "../core/time.ts";
import { decodeText } from "../json/decode.ts";
import type { GameMap } from "../building/game-map.ts";
import { readJson } from "../json/json.ts";
import { faultsIn } from "../json/faults.ts";
import { plainValue } from "../json/json-node.ts";
import { readLargeJson } from "../json/large-json.ts";
import { loadMap } from "../map/load.ts";
import type { TimedCommand } from "../night/command.ts";
import { Night, type NightOptions } from "../night/night.ts";
import { completeSetup } from "../engine/setup.ts";
import { Playback } from "./playback.ts";
import {
  type Tape,
  TAPE_FORMAT,
  TAPE_FORMAT_VERSION,
  type TapeOptions,
  tapeSchema,
} from "./tape-format.ts";
import { RULES_VERSION } from "../core/rules-version.ts";
import { checksumOf } from "./checksum.ts";

export type { Tape, TapeOptions };

/** Room for the largest map, and for days of an endless shift. */
export const MAX_TAPE_BYTES = 32 * 1024 * 1024;

/** No command is written in under 32 bytes, or in under 11 for each of its fields. */
const TAPE_CAPACITY = { containers: MAX_TAPE_BYTES / 32, members: MAX_TAPE_BYTES / 11 };

/** Its message is fit to show to a player. */
export class TapeError extends Error {}

export interface Recording {
  mapId: string;
  mapText: string;
  mode: string;
  options: TapeOptions;
  /** Every command sent to the night so far, in order. */
  commands: readonly TimedCommand[];
}

/** The night may be unfinished. The tape shares nothing that changes as it goes on. */
export function makeTape(night: Night, recording: Recording): Tape {
  const { mapId, mapText, mode, options, commands } = recording;
  return {
    format: TAPE_FORMAT,
    formatVersion: TAPE_FORMAT_VERSION,
    rulesVersion: night.map.rulesVersion,
    mode,
    setup: night.setup,
    options: { speed: options.speed, xray: options.xray },
    endSeconds: night.nowMs / 1000,
    hash: night.hash(),
    map: { id: mapId, text: mapText },
    commands: commands.map((command) => ({ ...command })),
  };
}

/** JSON with one command a line. It is pure ASCII, so no change of encoding can harm it. */
export function writeTape(tape: Tape): string {
  const ordered = tapeSchema.parse(tape);
  const { commands, ...head } = ordered;
  const fields = Object.entries(head).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  const lines = commands.map((command) => `\n    ${JSON.stringify(command)}`);
  fields.push(`"commands": [${lines.join(",")}\n  ]`, `"checksum": "${digest(ordered)}"`);
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `{\n  ${fields.join(",\n  ")}\n}\n`.replace(/[^\n -~]/g, escape);
}

/** Whether a file claims to be a tape, sound or not. It tells a dropped tape from a dropped map. */
export function looksLikeTape(input: string | Uint8Array): boolean {
  return new RegExp(`"format"\\s*:\\s*"${TAPE_FORMAT}"`).test(decodeText(input).text);
}

function damaged(how: string): TapeError {
  return new TapeError(`This tape is damaged: ${how}. Ask for a fresh copy.`);
}

function parse(text: string): Record<string, unknown> {
  if (text.trim() === "") throw new TapeError("This file is empty, so it holds no tape.");
  if (!looksLikeTape(text)) throw new TapeError("This file is not a security tape.");
  const read = readLargeJson(text, TAPE_CAPACITY);
  if ("value" in read) return Object(read.value) as Record<string, unknown>;
  if (read.fault === "crowded") throw damaged("it holds more values than any recording could");
  // The reader of maps forgives more, and knows its lines, but takes only a small file.
  const report = readJson(text);
  if (report.root) return Object(plainValue(report.root)) as Record<string, unknown>;
  // The checksum is written last.
  if (!/"checksum"\s*:\s*"\w*"\s*\}/.test(text)) {
    throw new TapeError("This tape is cut off before its end. Ask for a whole copy.");
  }
  const [first] = report.diagnostics();
  throw damaged(
    first?.code === "bad-json" ? `line ${first.line} cannot be read` : "it is not JSON",
  );
}

function checkVersions({
  formatVersion,
  rulesVersion,
}: Partial<Record<keyof Tape, unknown>>): void {
  if (typeof formatVersion === "number" && formatVersion > TAPE_FORMAT_VERSION) {
    throw new TapeError(
      `This tape is in a newer format (${formatVersion}) than this game reads (${TAPE_FORMAT_VERSION}). Update the game.`,
    );
  }
  if (typeof rulesVersion === "number" && rulesVersion > RULES_VERSION) {
    throw new TapeError(
      `This tape was recorded under version ${rulesVersion} of the rules, and this game has version ${RULES_VERSION}, so the night would not play out the same. It needs a newer game.`,
    );
  }
}

/** Throws a TapeError unless the file is a whole tape, with a map that can play its night. */
export function readTape(input: string | Uint8Array): Tape {
  if (input.length > MAX_TAPE_BYTES) {
    throw new TapeError(`This file is past a tape's limit of ${megabytesLabel(MAX_TAPE_BYTES)}.`);
  }
  const file = parse(decodeText(input).text);
  checkVersions(file);
  const [fault] = faultsIn(tapeSchema, file);
  if (fault) throw damaged(`"${fault.join(".")}" is missing or wrong`);
  const tape = tapeSchema.parse(file);
  if (file.checksum !== checksumOf(tape, file))
    throw damaged("it has changed since it was recorded");
  mapOfTape(tape);
  return tape;
}

const maps = new WeakMap<Tape["map"], GameMap>();

/** The map inside a tape. Throws a TapeError if it does not load, or cannot play the night. */
export function mapOfTape(tape: Tape): GameMap {
  let map = maps.get(tape.map);
  if (!map) {
    const loaded = loadMap(tape.map.text, tape.rulesVersion);
    const problem = loaded.diagnostics.find(({ severity }) => severity === "error");
    if (!loaded.map) throw new TapeError(`This tape's map does not load. ${problem?.message}`);
    maps.set(tape.map, (map = loaded.map));
  }
  try {
    completeSetup(map, tape.setup);
  } catch (cause) {
    throw new TapeError(`This tape does not fit its map. ${(cause as Error).message}`, { cause });
  }
  return map;
}

/** The tape, wound back to its start. Nothing is checked until `playTape` has reached its end. */
export function rewind(tape: Tape, options?: NightOptions): Playback {
  return new Playback(new Night(mapOfTape(tape), tape.setup, options), tape.commands);
}

/** The night at the tape's end, which can be played on. Throws a TapeError if it came out differently. */
export function playTape(tape: Tape, options?: NightOptions): Night {
  checkVersions(tape);
  return checkEnding(tape, rewind(tape, options).runUntil(toMs(tape.endSeconds)));
}

/** Returns a night that has been played to the tape's end, or throws a TapeError. */
export function checkEnding(tape: Tape, night: Night): Night {
  if (night.hash() === tape.hash) return night;
  throw new TapeError(
    "This tape does not play out as it was recorded. It is damaged, or comes from a game with other rules.",
  );
}
