/** Reads a game's zip or folder into what a draft keeps. */
import { findFile, type Folder, walk } from "../../games/folder.ts";
import type { FileKind, Unusable } from "../../games/formats.ts";
import { type Game, openFiles, openZip } from "../../games/game.ts";
import { GameError, tooLarge } from "../../games/limits.ts";
import { MOST_ZIP_BYTES } from "../../games/read-zip.ts";
import { fromBytes, type TextFile } from "../../json/edit/file-bytes.ts";
import type { Bytes } from "../../ui/file-store.ts";
import type { Dropped } from "../../ui/kit/dropped.ts";
import { filesNamedIn } from "../model/file-problems.ts";
import { read } from "../model/sheet.ts";
import { clean } from "./take-in.ts";

export interface Unpacked {
  map: TextFile;
  files: Map<string, Bytes>;
  /** Those that are there, and cannot be used. */
  lost: Map<string, Unusable>;
}

const PICTURE = /\.(jpe?g|png|webp|gif|avif)$/i;
const SOUND = /\.(mp3|m4a|ogg|webm|wav)$/i;

async function bytesIn(file: File): Promise<Bytes> {
  return new Uint8Array(await file.arrayBuffer());
}

async function gameIn(source: File | Dropped[]): Promise<Game> {
  if (Array.isArray(source)) {
    return openFiles(
      source.map(({ path, file }) => ({ path, size: file.size, read: () => bytesIn(file) })),
    );
  }
  if (source.size > MOST_ZIP_BYTES) throw tooLarge();
  return openZip(await bytesIn(source), source.name);
}

/** A map with errors may name more than can be told, so it keeps all that might be its own. */
function wantedBy(text: string, folder: Folder): Map<string, FileKind> {
  const reading = read(text);
  if (reading.map) return new Map(filesNamedIn(reading).map(({ file, kind }) => [file, kind]));
  const paths = Array.from(walk(folder), ([path]) => path);
  const media = paths.filter((path) => PICTURE.test(path) || SOUND.test(path));
  return new Map(media.map((path) => [path, PICTURE.test(path) ? "picture" : "sound"]));
}

/** The map's text stays as it is, so a picture keeps the format that its name promises. */
function typeFor(path: string): string | undefined {
  return /\.jpe?g$/i.test(path) ? "image/jpeg" : /\.png$/i.test(path) ? "image/png" : undefined;
}

/** Rejects with a sentence if the whole game is refused. */
export async function unpackGame(source: File | Dropped[]): Promise<Unpacked> {
  const { mapBytes, folder } = await gameIn(source);
  const game: Unpacked = { map: fromBytes(mapBytes), files: new Map(), lost: new Map() };
  for (const [written, kind] of wantedBy(game.map.text, folder)) {
    const found = findFile(folder, written, false);
    if ("code" in found || game.files.has(found.path)) continue;
    try {
      const made = await clean(found.file.read().slice(), kind, typeFor(found.path));
      if ("cause" in made) game.lost.set(written, made);
      else game.files.set(found.path, made.bytes);
    } catch (error) {
      if (error instanceof GameError) throw error;
      game.lost.set(written, { cause: (error as Error).message });
    }
  }
  return game;
}
