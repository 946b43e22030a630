/** Opens a map, a game's folder or its zip. */
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Folder, folderOf } from "../games/folder.ts";
import { openFolder, openZip } from "../games/game.ts";
import { GameError } from "../games/limits.ts";
import { isZip, MOST_ZIP_BYTES } from "../games/read-zip.ts";
import { LIMITS } from "../map/limits.ts";
import { diskFolder } from "./disk-folder.ts";
import { badContent, type CliError, wrongCall } from "./errors.ts";
import { readBytes, STANDARD_STREAM } from "./files.ts";

export interface OpenGame {
  /** What diagnostics call the map: its path, which in a zip goes on from the zip's. */
  file: string;
  /** The file on the disk that holds the map: itself, or the zip. */
  holder: string;
  zipped: boolean;
  mapBytes: Uint8Array;
  folder: Folder;
}

function statsOf(path: string): ReturnType<typeof statSync> {
  try {
    return path === STANDARD_STREAM ? undefined : statSync(path);
  } catch {
    // Reading it tells why.
    return undefined;
  }
}

/** A map that comes through a pipe has no folder. */
export function folderBeside(file: string): Folder {
  return statsOf(file)?.isFile() ? diskFolder(dirname(realpathSync(file))) : folderOf([]);
}

/** Throws a `GameError` for a game that is refused, and a `CliError` if it cannot be read. */
export function openGameAt(path: string): OpenGame {
  if (statsOf(path)?.isDirectory()) {
    try {
      const { mapPath, ...game } = openFolder(diskFolder(path), basename(resolve(path)));
      const file = join(path, mapPath);
      return { ...game, file, holder: file, zipped: false };
    } catch (error) {
      if (!(error instanceof GameError) || error.code !== "no-map") throw error;
      throw wrongCall(`Cannot read "${path}": it is a folder. ${error.message}`);
    }
  }
  const bytes = readBytes(path, LIMITS.bytes, (start) => (isZip(start) ? MOST_ZIP_BYTES : 0));
  if (!isZip(bytes) && !/\.zip$/i.test(path)) {
    return { file: path, holder: path, zipped: false, mapBytes: bytes, folder: folderBeside(path) };
  }
  const { mapPath, ...game } = openZip(bytes, basename(path));
  return { ...game, file: `${path}/${mapPath}`, holder: path, zipped: true };
}

export function refusal(path: string, error: GameError): CliError {
  return badContent(`Cannot open "${path}". ${error.message}`);
}

/** Ends the command if the game is refused. */
export function openGame(path: string): OpenGame {
  try {
    return openGameAt(path);
  } catch (error) {
    throw error instanceof GameError ? refusal(path, error) : error;
  }
}
