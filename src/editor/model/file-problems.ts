/** What is wrong with the files that a draft names. */
import { findFile, type Folder } from "../../games/folder.ts";
import { type Format, formatOf, inspect, kindOf, type Unusable } from "../../games/formats.ts";
import { reportFile, withProblems } from "../../games/load-game.ts";
import type { Diagnostic } from "../../json/diagnostic.ts";
import { filesNamedBy, type NamedFile } from "../../map/own-files.ts";
import type { Reading } from "./sheet.ts";

/** As far as the text can be read. */
export function filesNamedIn({ map, sheet }: Reading): NamedFile[] {
  const readable = map ?? sheet?.plan;
  return readable ? filesNamedBy(readable) : [];
}

/** The reading's own problems, and those of its files. `lost` says why a file is not in `folder`. */
export function problemsWithFiles(
  reading: Reading,
  folder: Folder,
  lost: ReadonlyMap<string, Unusable>,
): Diagnostic[] {
  // With errors, a room's place in the plan may not be its place in the text.
  const named = reading.map ? filesNamedIn(reading) : [];
  if (named.length === 0) return reading.diagnostics;
  return withProblems(reading, (report) => {
    for (const use of named) {
      const found = findFile(folder, use.file);
      if ("code" in found) {
        const why = lost.get(use.file);
        reportFile(report, use, why ? { code: "bad-file", ...why } : found);
      } else if (kindOf(formatOf(found.file.read()) as Format) !== use.kind) {
        const why = inspect(found.file.read(), use.kind) as Unusable;
        reportFile(report, use, { code: "bad-file", ...why });
      }
    }
  });
}
