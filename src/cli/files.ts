import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { type Diagnostic, formatDiagnostic } from "../json/diagnostic.ts";
import { LIMITS } from "../map/limits.ts";
import { badContent, causeOf, codeOf, wrongCall } from "./errors.ts";

/** In place of a file: standard input where one is read, and standard output where one is written. */
export const STANDARD_STREAM = "-";

function readUpTo(descriptor: number, mostBytes: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(mostBytes);
  let length = 0;
  while (length < mostBytes) {
    try {
      const count = readSync(descriptor, bytes, length, mostBytes - length, null);
      if (count === 0) break;
      length += count;
    } catch (error) {
      if (codeOf(error) === "EOF") break;
      if (codeOf(error) !== "EAGAIN") throw error;
      // A pipe whose writer is slower than we are.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
  return bytes.subarray(0, length);
}

/**
 * Stops one byte past `mostBytes`, which is enough for a reader to refuse a file of any size. From a
 * file's start, `limitOf` may give it a higher limit.
 */
export function readBytes(
  file: string,
  mostBytes: number = LIMITS.bytes,
  limitOf?: (start: Uint8Array) => number,
): Uint8Array {
  const read = (descriptor: number): Uint8Array => {
    const start = readUpTo(descriptor, mostBytes + 1);
    const moreBytes = start.length > mostBytes ? (limitOf?.(start) ?? 0) - mostBytes : 0;
    return moreBytes > 0 ? Buffer.concat([start, readUpTo(descriptor, moreBytes)]) : start;
  };
  try {
    if (file === STANDARD_STREAM) return read(0);
    const descriptor = openSync(file, "r");
    try {
      return read(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw wrongCall(`Cannot read "${file}": ${causeOf(error)}.`);
  }
}

export function isSameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [a, b].map((file) => statSync(file, { bigint: true }));
    return first.isFile() && first.dev === second.dev && first.ino === second.ino;
  } catch {
    return false;
  }
}

function writing(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw wrongCall(`Cannot write "${file}": ${causeOf(error)}.`);
  }
}

/** Fails as writing would, but before the long work whose result the file is to hold. */
export function checkWritable(file: string): void {
  writing(file, () => {
    if (existsSync(file) && statSync(file).isDirectory()) throw new Error("it is a folder");
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  });
}

/** If it fails part way, the old bytes go back into the room that they had. */
function overwrite(file: string, text: string | Uint8Array): void {
  const old = readFileSync(file);
  try {
    writeFileSync(file, text);
  } catch (error) {
    writeFileSync(file, old);
    throw error;
  }
}

/** By way of a copy, so that a full disk leaves the old file whole. */
function replace(file: string, text: string | Uint8Array): void {
  accessSync(file, constants.W_OK);
  const copy = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(copy, text);
    chmodSync(copy, statSync(file).mode);
    renameSync(copy, file);
  } catch (error) {
    // A locked folder, or a file mounted on its own, still lets the file itself be written.
    if (!["EACCES", "EPERM", "EBUSY", "ENAMETOOLONG"].includes(codeOf(error))) throw error;
    overwrite(file, text);
  } finally {
    if (existsSync(copy)) rmSync(copy);
  }
}

/** A file that cannot be written whole is not left behind. */
function create(file: string, text: string | Uint8Array): void {
  const descriptor = openSync(file, "w");
  try {
    writeFileSync(descriptor, text);
  } catch (error) {
    rmSync(realpathSync(file));
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

export function writeText(file: string, text: string | Uint8Array): void {
  writing(file, () => {
    if (!existsSync(file)) create(file, text);
    else if (statSync(file).isFile()) replace(realpathSync(file), text);
    else writeFileSync(file, text);
  });
}

export function printDiagnostics(file: string, diagnostics: Diagnostic[]): void {
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(file, diagnostic));
}

/** "2 errors and 1 warning" */
export function countProblems(diagnostics: Diagnostic[]): string {
  const counts = ["error", "warning"].flatMap((kind) => {
    const { length } = diagnostics.filter(({ severity }) => severity === kind);
    return length === 0 ? [] : [`${length} ${kind}${length === 1 ? "" : "s"}`];
  });
  return counts.join(" and ") || "no problems";
}

/** Prints what a reader found in a file, and ends the command with status 1 if it gave nothing. */
export function orFail<T>(file: string, value: T | null, diagnostics: Diagnostic[]): T {
  printDiagnostics(file, diagnostics);
  if (value === null) throw badContent(`${file} has ${countProblems(diagnostics)}.`);
  return value;
}
