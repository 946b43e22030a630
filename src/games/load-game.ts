/** Loads a game's map, and reads and checks each file that it names. */
import { type Diagnostic, quote } from "../json/diagnostic.ts";
import { readJson } from "../json/json.ts";
import type { Report } from "../json/report.ts";
import { type LoadedMap, loadMap } from "../map/load.ts";
import { filesNamedBy, type NamedFile } from "../map/own-files.ts";
import { type FileProblem, findFile, type Folder, type FolderFile } from "./folder.ts";
import { type FileKind, type Format, inspect, type Unusable } from "./formats.ts";
import type { Game } from "./game.ts";
import { checkLimits, GameError } from "./limits.ts";

export interface GameFile {
  /** Its real one, from the map's folder. */
  path: string;
  bytes: Uint8Array;
  format: Format;
  /** Every place where the map names it, however that spells it. */
  uses: NamedFile[];
}

export interface LoadedGame extends LoadedMap {
  /** Those that are named, found and fit for use. */
  files: GameFile[];
}

/** Its code decides its severity: the game plays without a file, but never reaches outside. */
export function reportFile(report: Report, use: NamedFile, problem: FileProblem): void {
  const { code, cause, hint } = problem;
  const message = `The file ${quote(use.file)} is not used: ${cause}.`;
  report.add(code === "outside-file" ? "error" : "warning", {
    code,
    message,
    hint,
    path: use.path,
  });
}

/** `diagnostics`, with those that `add` reports of the same text, in the text's order. */
export function withProblems(
  { text, diagnostics }: Pick<LoadedMap, "text" | "diagnostics">,
  add: (report: Report) => void,
): Diagnostic[] {
  const report = readJson(text);
  const known = new Set(report.diagnostics());
  add(report);
  const added = report.diagnostics().filter((diagnostic) => !known.has(diagnostic));
  return [...diagnostics, ...added].toSorted((a, b) => a.offset - b.offset);
}

function read(file: FolderFile, kind: FileKind): Pick<GameFile, "bytes" | "format"> | Unusable {
  try {
    const bytes = file.read();
    const verdict = inspect(bytes, kind);
    return "cause" in verdict ? verdict : { bytes, ...verdict };
  } catch (error) {
    if (error instanceof GameError) throw error;
    return { cause: (error as Error).message };
  }
}

/** One file, as a map would name it. Throws a `GameError` where a zip lies. */
export function readFile(
  folder: Folder,
  written: string,
  kind: FileKind,
): Omit<GameFile, "uses"> | FileProblem {
  const found = findFile(folder, written);
  if ("code" in found) return found;
  checkLimits([found.file]);
  const content = read(found.file, kind);
  return "cause" in content ? { code: "bad-file", ...content } : { path: found.path, ...content };
}

function readNamed(named: NamedFile[], folder: Folder, report: Report): GameFile[] {
  const spellings = [...new Set(named.map(({ file }) => file))];
  checkLimits(spellings.map(() => ({ size: 0 })));
  const places = new Map(spellings.map((written) => [written, findFile(folder, written)]));
  const sized = [...places.values()].flatMap((at) => ("code" in at ? [] : [at]));
  checkLimits([...new Map(sized.map(({ path, file }) => [path, file])).values()]);

  const contents = new Map<string, GameFile | FileProblem>();
  for (const use of named) {
    const place = places.get(use.file) as ReturnType<typeof findFile>;
    if ("code" in place) {
      reportFile(report, use, place);
      continue;
    }
    const key = `${use.kind} ${place.path}`;
    if (!contents.has(key)) {
      const content = read(place.file, use.kind);
      if ("cause" in content) contents.set(key, { code: "bad-file", ...content });
      else contents.set(key, { path: place.path, uses: [], ...content });
    }
    const content = contents.get(key) as GameFile | FileProblem;
    if ("code" in content) reportFile(report, use, content);
    else content.uses.push(use);
  }
  return [...contents.values()].filter((content) => "uses" in content);
}

/** Like `loadMap`, it never throws, and its `map` is null if any diagnostic is an error. */
export function loadGame({ mapBytes, folder }: Pick<Game, "mapBytes" | "folder">): LoadedGame {
  const loaded = loadMap(mapBytes);
  const named = loaded.map ? filesNamedBy(loaded.map) : [];
  let files: GameFile[] = [];
  if (named.length === 0) return { ...loaded, files };
  const diagnostics = withProblems(loaded, (report) => {
    try {
      files = readNamed(named, folder, report);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      report.error({ code: error.code, message: error.message });
    }
  });
  const refused = diagnostics.some(({ severity }) => severity === "error");
  return { text: loaded.text, diagnostics, map: refused ? null : loaded.map, files };
}
