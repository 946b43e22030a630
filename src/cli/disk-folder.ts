/** A folder on the disk, as a game sees it. It lists only what is asked for, and follows no link. */
import { closeSync, constants, existsSync, lstatSync, openSync } from "node:fs";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Folder, Item } from "../games/folder.ts";
import { causeOf } from "./errors.ts";

/** In a folder that `export` made: the files that it put there. */
export const EXPORT_MARK = ".until-six-export";

function readFile(path: string): Uint8Array {
  try {
    // It may have become a link or a pipe since it was listed. Windows has neither flag.
    const descriptor = openSync(path, (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0));
    try {
      return readFileSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new Error(causeOf(error));
  }
}

function itemAt(path: string): Item {
  try {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return { kind: "link" };
    if (stats.isFile()) return { kind: "file", size: stats.size, read: () => readFile(path) };
    // A game that was exported into its own folder is no part of it.
    if (stats.isDirectory() && !existsSync(join(path, EXPORT_MARK))) return diskFolder(path);
  } catch {
    // It has gone, or its name is in no encoding that can be asked for.
  }
  return { kind: "special" };
}

function namesIn(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

/** It remembers what it has seen, so make a new one to see a change. */
export function diskFolder(path: string): Folder {
  let names: string[] | undefined;
  const children = new Map<string, Item>();
  return {
    kind: "folder",
    names: () => (names ??= namesIn(path)),
    child(name) {
      if (!children.has(name)) children.set(name, itemAt(join(path, name)));
      return children.get(name) as Item;
    },
  };
}
