/** MAP on the command line: a map, a game's folder or zip, the name of a shipped map, or - for standard input. */
import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { GameMap } from "../building/game-map.ts";
import { loadMap } from "../map/load.ts";
import { Names } from "../json/names.ts";
import { completeSetup } from "../engine/setup.ts";
import { causeOf, wrongCall } from "./errors.ts";
import { orFail, STANDARD_STREAM } from "./files.ts";
import { openGame } from "./open-game.ts";
import { ROOMS_FOLDER } from "./package-paths.ts";
import { Shelf } from "./shelf.ts";

export const MAP_HELP =
  "a map file, a game's folder or zip, or the name of a shipped map such as pizzeria";

/** The path to read. A file wins over a shipped map of the same name, and that over a folder. */
export function findMap(argument: string): string {
  const exists = existsSync(argument);
  if (argument === STANDARD_STREAM || (exists && !statSync(argument).isDirectory()))
    return argument;
  const shipped = new Shelf(ROOMS_FOLDER).files();
  const names = new Names(shipped.keys());
  const file = shipped.get(names.find(argument) ?? "");
  if (file) return file;
  const namesake = names.find(basename(argument, ".json"));
  if (exists || (namesake === null && /[./\\]/.test(argument))) return argument;
  const hint = names.hint(namesake ?? argument) ?? "";
  throw wrongCall(`There is no file or shipped map "${argument}". ${hint}`.trim());
}

/** Prints the map's diagnostics, and ends the command if it does not load. */
export function readMap(argument: string): { map: GameMap; text: string; file: string } {
  const { file, mapBytes } = openGame(findMap(argument));
  const { map, diagnostics, text } = loadMap(mapBytes);
  return { map: orFail(file, map, diagnostics), text, file };
}

export function checkNight(map: GameMap, night: number | undefined): void {
  try {
    completeSetup(map, { night });
  } catch (error) {
    throw wrongCall(causeOf(error));
  }
}
