/** Writes an export's folder. It replaces only the files that an earlier export put there. */
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ExportedFiles } from "../export/export-game.ts";
import { isLitter, stepsOf, whyOutside } from "../games/paths.ts";
import { EXPORT_MARK } from "./disk-folder.ts";
import { causeOf, wrongCall } from "./errors.ts";

const LEFT_BY_A_SYSTEM = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

function madeBefore(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new Error("it is a file");
  const mark = join(folder, EXPORT_MARK);
  if (existsSync(mark)) {
    const paths = readFileSync(mark, "utf8").split(/\r?\n/);
    return paths.filter((path) => stepsOf(path).length > 0 && !whyOutside(path) && !isLitter(path));
  }
  if (readdirSync(folder).every((name) => LEFT_BY_A_SYSTEM.test(name))) return [];
  throw new Error("it is a folder that export did not make. Give a new or an empty one");
}

function writing<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw wrongCall(`Cannot write "${folder}": ${causeOf(error)}.`);
  }
}

/** Fails as writing would, before the long work. */
export function checkExportFolder(folder: string): void {
  writing(folder, () => madeBefore(folder));
}

/** Nothing is written or removed by way of a link, which could lead anywhere. */
function checkWayTo(folder: string, path: string): void {
  for (let way = dirname(path); way !== "."; way = dirname(way)) {
    const stats = lstatSync(join(folder, way), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) throw new Error(`"${way}" in it is a symbolic link`);
  }
}

/** By way of a copy, so that a full disk leaves the old file whole. */
function put(folder: string, path: string, content: Uint8Array | string): void {
  const [file, copy] = [join(folder, path), join(folder, `${EXPORT_MARK}.${process.pid}`)];
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(copy, content, { flag: "wx" });
    renameSync(copy, file);
  } finally {
    rmSync(copy, { force: true });
  }
}

function remove(folder: string, path: string): void {
  rmSync(join(folder, path), { force: true });
  for (let way = dirname(path); way !== "."; way = dirname(way)) {
    const parent = join(folder, way);
    if (existsSync(parent) && readdirSync(parent).length === 0) rmdirSync(parent);
  }
}

/** The page comes last and the old files go after it, so the folder plays at every moment. */
export function writeExportFolder(folder: string, files: ExportedFiles): void {
  writing(folder, () => {
    const stale = madeBefore(folder).filter((path) => !files.has(path));
    const all = [...stale, ...files.keys()];
    for (const path of all) checkWayTo(folder, path);
    put(folder, EXPORT_MARK, all.join("\n"));
    for (const [path, bytes] of [...files].toReversed()) put(folder, path, bytes);
    for (const path of stale) remove(folder, path);
    put(folder, EXPORT_MARK, [...files.keys()].join("\n"));
  });
}
