/** A game's folder, whether it is on a disk, in a zip or in memory, and how a path finds its file. */
import { listOf, quote } from "../json/diagnostic.ts";
import { Names } from "../json/names.ts";
import { MOST_ENTRIES } from "./limits.ts";
import { isLitter, looseName, stepsOf, whyOutside, withoutExtension } from "./paths.ts";

export interface FolderFile {
  kind: "file";
  size: number;
  /** Throws with a cause that finishes "The file x.png is not used: ". */
  read(): Uint8Array;
}

export interface Folder {
  kind: "folder";
  names(): string[];
  /** Only for one of its `names`. */
  child(name: string): Item;
}

/** `special` is a pipe, a device or the like. */
export type Item = FolderFile | Folder | { kind: "link" } | { kind: "special" };

export interface FileProblem {
  code: "missing-file" | "bad-file" | "outside-file";
  cause: string;
  hint?: string;
}

const COPY_IT = "Put the file itself in the game's folder, and name it from there.";
const LONGEST_PATH = 1000;

export function fileOf(bytes: Uint8Array): FolderFile {
  return { kind: "file", size: bytes.length, read: () => bytes };
}

/** Of two items with one path, the later stays. */
export function folderOf(items: Iterable<readonly [path: string, item: Item]>): Folder {
  const children = new Map<Folder, Map<string, Item>>();
  const make = (): Folder => {
    const inside = new Map<string, Item>();
    const folder: Folder = {
      kind: "folder",
      names: () => [...inside.keys()],
      child: (name) => inside.get(name) as Item,
    };
    children.set(folder, inside);
    return folder;
  };
  const root = make();
  for (const [path, item] of items) {
    const steps = path.length > LONGEST_PATH ? [] : stepsOf(path);
    let inside = children.get(root) as Map<string, Item>;
    for (const step of steps.slice(0, -1)) {
      if (!children.has(inside.get(step) as Folder)) inside.set(step, make());
      inside = children.get(inside.get(step) as Folder) as Map<string, Item>;
    }
    if (steps.length > 0) inside.set(steps.at(-1) as string, item);
  }
  return root;
}

/** The shallowest first, without litter. It stops after `MOST_ENTRIES`, and follows no link. */
export function* walk(root: Folder): Generator<[path: string, item: Item]> {
  const waiting: [string, Folder][] = [["", root]];
  let count = 0;
  for (const [prefix, folder] of waiting) {
    for (const name of folder.names().toSorted()) {
      if (isLitter(name)) continue;
      if (count++ > MOST_ENTRIES) return;
      const item = folder.child(name);
      if (item.kind === "folder") waiting.push([`${prefix}${name}/`, item]);
      yield [prefix + name, item];
    }
  }
}

function nameIn(folder: Folder, wanted: string): string | undefined {
  const names = folder.names();
  if (names.includes(wanted)) return wanted;
  const loose = looseName(wanted);
  const alike = names.filter((name) => looseName(name) === loose).toSorted();
  return alike.find((name) => name.normalize() === wanted.normalize()) ?? alike[0];
}

/** It stops at a link, wherever on the way that is. */
function follow(root: Folder, steps: string[]): { path: string; item: Item } | null {
  const taken: string[] = [];
  let item: Item = root;
  for (const step of steps) {
    if (item.kind === "link") break;
    const name: string | undefined = item.kind === "folder" ? nameIn(item, step) : undefined;
    if (name === undefined) return null;
    taken.push(name);
    item = (item as Folder).child(name);
  }
  return { path: taken.join("/"), item };
}

const listings = new WeakMap<Folder, string[]>();

function nearestHint(root: Folder, written: string): string | undefined {
  const paths =
    listings.get(root) ??
    [...walk(root)].flatMap(([path, { kind }]) =>
      kind === "file" && !/\.json$/i.test(path) ? [path] : [],
    );
  listings.set(root, paths);
  const stem = (path: string): string => looseName(withoutExtension(stepsOf(path).at(-1) ?? ""));
  const wanted = stem(written);
  const namesakes = paths.filter((path) => stem(path) === wanted);
  const nearest =
    namesakes.length > 0 ? namesakes : new Names(paths).nearest(stepsOf(written).join("/"));
  if (nearest.length === 0) return undefined;
  return `Did you mean ${listOf(nearest.slice(0, 3).map(quote))}?`;
}

/** Finds a file in any letter case and either spelling of its accents. `path` is its real one. */
export function findFile(
  root: Folder,
  written: string,
  withHint = true,
): { path: string; file: FolderFile } | FileProblem {
  const outside = whyOutside(written);
  if (outside) return { code: "outside-file", cause: outside, hint: COPY_IT };
  if (written.length > LONGEST_PATH) return { code: "missing-file", cause: "its name is too long" };
  const steps = stepsOf(written);
  // Some programs unpack a zip from Windows with the backslashes left in its names.
  const found = follow(root, steps) ?? follow(root, [steps.join("\\")]);
  if (!found) {
    const hint = withHint ? nearestHint(root, written) : undefined;
    return { code: "missing-file", cause: "there is no such file", hint };
  }
  const { path, item } = found;
  if (item.kind === "file") return { path, file: item };
  if (item.kind === "link") {
    return { code: "outside-file", cause: `${quote(path)} is a symbolic link`, hint: COPY_IT };
  }
  const cause = item.kind === "folder" ? "it is a folder" : "it is not an ordinary file";
  return { code: "bad-file", cause };
}
