/** Finds the file and line of an error in a bot's module. */
import { spawnSync } from "node:child_process";
import { isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { PACKAGE_FOLDER } from "./package-paths.ts";

export interface Place {
  /** Absolute. */
  file: string;
  line: number;
}

const CHECK_TIMEOUT_MS = 30_000;
const OUR_FOLDERS = ["src", "dist"].map((folder) => join(PACKAGE_FOLDER, folder) + sep);

/** `at name (FILE:3:9)`, `at FILE:3:9`, or the bare `FILE:3` that Node puts above a syntax error. */
const STACK_LINE =
  /^(?:\s+at (?:[^(]* \(|async )?)?((?:file:|\/|[A-Za-z]:\\).*?):(\d+)(?::\d+\)?)?$/;

/** The places in the user's own code, the innermost first. */
export function placesIn(stack: string): Place[] {
  return stack.split(/\r?\n/).flatMap((text) => {
    const [, where, line] = STACK_LINE.exec(text) ?? [];
    if (!where) return [];
    const file = where.startsWith("file:") ? fileURLToPath(where) : where;
    const ours = OUR_FOLDERS.some((folder) => file.startsWith(folder));
    return ours || file.includes(`${sep}node_modules${sep}`) ? [] : [{ file, line: Number(line) }];
  });
}

/**
 * `import()` does not say where a syntax error is, but Node does when such an error ends it.
 * A module that does not parse is never run, nor is one that imports it.
 */
export function syntaxErrorIn(file: string): { place: Place; message: string } | null {
  const { stderr } = spawnSync(process.execPath, ["--no-warnings", file], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
    timeout: CHECK_TIMEOUT_MS,
  });
  const [place] = placesIn(stderr ?? "");
  const message = /^SyntaxError: .*/m.exec(stderr ?? "")?.[0];
  return place && message ? { place, message } : null;
}

/** The line on which the first of these pieces that the source holds begins, or else 1. */
export function lineOf(source: string, ...pieces: string[]): number {
  const offset = pieces.map((piece) => source.indexOf(piece)).find((at) => at >= 0) ?? 0;
  return source.slice(0, offset).split(/\r\n?|\n/).length;
}

/** As short as it can be said from where the user stands. */
export function placeInWords({ file, line }: Place): string {
  const near = relative(".", file);
  return `${near.startsWith("..") || isAbsolute(near) ? file : near}:${line}`;
}
