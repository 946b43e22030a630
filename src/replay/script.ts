/** A script is a JSON list of timed commands, written by hand. */
import * as z from "zod/mini";
import { conform } from "../json/conform.ts";
import { type Diagnostic, listOf, quote } from "../json/diagnostic.ts";
import type { GameMap } from "../building/game-map.ts";
import { readJson } from "../json/json.ts";
import { Names } from "../json/names.ts";
import type { Report } from "../json/report.ts";
import { Building } from "../building/building.ts";
import { commandSchema, type TimedCommand } from "../night/command.ts";
import { Night, type NightOptions } from "../night/night.ts";
import type { NightSetup } from "../engine/setup.ts";
import { Playback } from "./playback.ts";

export interface LoadedScript {
  /** Null if any diagnostic is an error. */
  commands: TimedCommand[] | null;
  diagnostics: Diagnostic[];
}

const scriptSchema = z.array(commandSchema);
z.globalRegistry.add(scriptSchema, { noun: "script" });

/** The rules ignore these commands. A script may hold them, but its writer should know. */
function warnIfUseless(
  map: GameMap,
  command: Partial<TimedCommand>,
  index: number,
  report: Report,
): void {
  const building = Building.of(map);
  if ("door" in command && command.door && !building.doors.includes(command.door)) {
    report.warn({
      code: "no-such-door",
      message: `This map has no ${quote(command.door)} door, so this command does nothing.`,
      hint:
        building.doors.length > 0
          ? `It has ${listOf(building.doors.map(quote), "and")}.`
          : undefined,
      path: [index, "door"],
    });
  }
  if ("room" in command && command.room && !building.hasCamera(building.room(command.room))) {
    const message = `The room ${quote(command.room)} has no camera, so this command does nothing.`;
    report.warn({ code: "no-camera", message, path: [index, "room"] });
  }
}

/** Reports every problem with its line and column. Never throws. */
export function readScript(input: string | Uint8Array, map: GameMap): LoadedScript {
  const report = readJson(input);
  const room = new Names(map.rooms.map(({ id }) => id));
  const drafts = (conform(report, scriptSchema, { room }) ?? []) as Partial<TimedCommand>[];
  for (const [index, draft] of drafts.entries()) warnIfUseless(map, draft, index, report);
  const commands = report.errors > 0 ? null : (drafts as TimedCommand[]);
  return { commands, diagnostics: report.diagnostics() };
}

/** Returns the night once it has ended. */
export function runScript(
  map: GameMap,
  setup: Partial<NightSetup>,
  commands: readonly TimedCommand[],
  options?: NightOptions,
): Night {
  return new Playback(new Night(map, setup, options), commands).runUntil();
}
