import type { Command } from "commander";
import { loadMaze } from "../arcade/rules/maze.ts";
import { isMazeFile } from "../arcade/rules/maze-file.ts";
import { GameError } from "../games/limits.ts";
import { loadGame } from "../games/load-game.ts";
import { decodeText } from "../json/decode.ts";
import { type Diagnostic, printable, printableJson } from "../json/diagnostic.ts";
import { Report } from "../json/report.ts";
import { countProblems, orFail } from "./files.ts";
import { findMap, MAP_HELP } from "./map-argument.ts";
import { openGameAt } from "./open-game.ts";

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

function check(path: string): { file: string; diagnostics: Diagnostic[] } {
  try {
    const game = openGameAt(path);
    const { file, mapBytes } = game;
    const isMaze = isMazeFile(file, decodeText(mapBytes).text);
    return { file, diagnostics: (isMaze ? loadMaze(mapBytes) : loadGame(game)).diagnostics };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const report = new Report("");
    report.error({ code: error.code, message: error.message });
    return { file: path, diagnostics: report.diagnostics() };
  }
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("list a map's errors and warnings, each with its line")
    .argument("<MAP>", `${MAP_HELP}, or an arcade maze`)
    .option("--json", "print {ok, diagnostics} as JSON")
    .action((argument: string, { json = false }: { json?: boolean }) => {
      const { file, diagnostics } = check(findMap(argument));
      printVerdict(file, diagnostics, json);
    });
}
