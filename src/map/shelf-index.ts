/** How a server tells the page of its maps. Each is the plain file `rooms/ID.json`. */

export const MAIN_MAP = "pizzeria";

/** In `rooms/`: a ShelfIndex. */
export const SHELF_FILE = "index.json";

/** In `rooms/` on a live server: an event stream of Stamps. */
export const CHANGES_STREAM = "changes";

/** In `rooms/` on a live server: the files that each map names. */
export const FILES_FOLDER = "files";

export interface ShelfIndex {
  /** `files` is where in `rooms/` a map's files are, if not beside it. It changes when they do. */
  maps: { id: string; name: string; files?: string }[];
  /** The map to offer first. */
  featured: string;
  /** Whether the server tells of saved files. */
  live: boolean;
}

/** For each map, a text that changes whenever its file does. */
export type Stamps = [id: string, stamp: string][];

export function changedMaps(before: Stamps, after: Stamps): string[] {
  const [was, is] = [new Map(before), new Map(after)];
  return [...new Set([...is.keys(), ...was.keys()])].filter((id) => was.get(id) !== is.get(id));
}
