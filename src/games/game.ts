/** A game is a map and the files beside it. This finds the map in a folder, a zip or a drop. */
import { listOf, quote } from "../json/diagnostic.ts";
import { readJson } from "../json/json.ts";
import { childOf } from "../json/json-node.ts";
import { LIMITS } from "../map/limits.ts";
import { fileOf, type Folder, type FolderFile, folderOf, type Item, walk } from "./folder.ts";
import { checkLimits, GAME_LIMITS, GameError, MOST_ENTRIES, tooManyFiles } from "./limits.ts";
import { isLitter, looseName, stepsOf, withoutExtension } from "./paths.ts";
import { readZip } from "./read-zip.ts";

export interface Game {
  /** From the top of the zip or the folder that was opened. */
  mapPath: string;
  mapBytes: Uint8Array;
  /** The one that the map is in, where its paths start. */
  folder: Folder;
}

/** One file of a dropped folder. */
export interface LooseFile {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** Notepad adds the last of these by itself. */
const MAP_NAME = /(?<!\.schema|(^|\/)package(-lock)?)\.json(c|\.txt)?$/i;
const MOST_CANDIDATES = 20;

type Listed = [path: string, file: FolderFile];

function readMap([path, file]: Listed): Uint8Array {
  // The loader refuses this by its length, so the rest need not be unpacked.
  if (file.size > LIMITS.bytes) return new Uint8Array(LIMITS.bytes + 1);
  try {
    return file.read();
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw new GameError("bad-zip", `Cannot read ${quote(path)}: ${(error as Error).message}.`);
  }
}

/** A tape or a save may lie beside the map. A file that does not parse may be the map, mid-edit. */
function likeliest(candidates: Listed[]): Listed[] {
  const roots = candidates.map((each) => readJson(readMap(each)).root);
  const maps = candidates.filter((_, index) => childOf(roots[index] ?? undefined, "rooms"));
  return maps.length > 0 ? maps : candidates.filter((_, index) => !roots[index]);
}

function noMap(items: [string, Item][]): GameError {
  const link = items.find(([path, { kind }]) => kind === "link" && MAP_NAME.test(path));
  if (link) return new GameError("outside-file", `The map ${quote(link[0])} is a symbolic link.`);
  const exported = items.some(([path]) => /(^|\/)index\.html$/.test(path));
  const advice = exported
    ? "It looks like an exported game: open what it was exported from."
    : "A game is a .json map and the files beside it.";
  return new GameError("no-map", `There is no map in it. ${advice}`);
}

function chooseMap(items: [string, Item][], name: string): Listed {
  const all = items.filter((each): each is Listed => {
    return each[1].kind === "file" && MAP_NAME.test(each[0]);
  });
  const maps = all.length > 1 ? likeliest(all.slice(0, MOST_CANDIDATES)) : all;
  if (maps.length === 0) throw noMap(items);
  const top = maps.filter(([path]) => stepsOf(path).length === stepsOf(maps[0][0]).length);
  const namesake = top.find(([path]) => {
    const [own, parent = name] = stepsOf(withoutExtension(path)).toReversed();
    return [parent, name].some((each) => looseName(each) === looseName(own));
  });
  if (namesake || top.length === 1) return namesake ?? top[0];
  const names = listOf(top.map(([path]) => quote(path)).slice(0, 5), "and");
  const advice = "Open one of them, or name the game's own map after its folder.";
  throw new GameError("no-map", `There is more than one map in it: ${names}. ${advice}`);
}

/** `name` is the folder's or the zip's, and picks one of several maps. Throws a `GameError`. */
export function openFolder(root: Folder, name = ""): Game {
  const items: [string, Item][] = [];
  const files: FolderFile[] = [];
  for (const [path, item] of walk(root)) {
    if (item.kind === "file") files.push(item);
    if (items.push([path, item]) > MOST_ENTRIES) throw tooManyFiles();
    if (files.length > GAME_LIMITS.files) break;
  }
  checkLimits(files);
  const map = chooseMap(items, name);
  const parent = map[0].split("/").slice(0, -1);
  const folder = parent.reduce((inside, step) => inside.child(step) as Folder, root);
  return { mapPath: map[0], mapBytes: readMap(map), folder };
}

/** Only the map is unpacked. Throws a `GameError`. */
export function openZip(bytes: Uint8Array, fileName = ""): Game {
  return openFolder(readZip(bytes), withoutExtension(fileName));
}

/** Nothing is read of a drop that is past a limit. Rejects with a `GameError`. */
export async function openFiles(dropped: readonly LooseFile[]): Promise<Game> {
  const files = dropped.filter(({ path }) => !isLitter(path));
  checkLimits(files);
  const items: [string, Item][] = [];
  for (const file of files) items.push([file.path, fileOf(await file.read())]);
  return openFolder(folderOf(items));
}

/** A map with files that are in memory, by their paths. */
export function gameOf(
  mapPath: string,
  mapBytes: Uint8Array,
  files: Iterable<readonly [path: string, bytes: Uint8Array]>,
): Game {
  const items = Array.from(files, ([path, bytes]) => [path, fileOf(bytes)] as const);
  return { mapPath, mapBytes, folder: folderOf(items) };
}
