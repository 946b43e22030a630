import type { Command } from "commander";
import { loadMaze } from "../arcade/rules/maze.ts";
import { isMazeFile } from "../arcade/rules/maze-file.ts";
import { decodeText } from "../json/decode.ts";
import { type Diagnostic, printable, printableJson } from "../json/diagnostic.ts";
import { loadMap } from "../map/load.ts";
import { countProblems, orFail, readBytes } from "./files.ts";
import { findMap, MAP_HELP } from "./map-argument.ts";

function printVerdict(file: string, diagnostics: Diagnostic[], json: boolean): void {
  const ok = diagnostics.every(({ severity }) => severity !== "error");
  if (json) {
    console.log(printableJson({ ok, diagnostics }));
    if (!ok) process.exitCode = 1;
  } else {
    orFail(file, ok || null, diagnostics);
    console.log(printable(`${file} loads, with ${countProblems(diagnostics)}.`));
  }
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("list a map's errors and warnings, each with its line")
    .argument("<MAP>", `${MAP_HELP}, or an arcade maze`)
    .option("--json", "print {ok, diagnostics} as JSON")
    .action((argument: string, { json = false }: { json?: boolean }) => {
      const file = findMap(argument);
      const bytes = readBytes(file);
      const load = isMazeFile(file, decodeText(bytes).text) ? loadMaze : loadMap;
      printVerdict(file, load(bytes).diagnostics, json);
    });
}
