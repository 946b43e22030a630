#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { printable } from "../json/diagnostic.ts";
import { addAnalyze } from "./analyze.ts";
import { addCheck } from "./check.ts";
import { causeOf, CliError, wrongCall } from "./errors.ts";
import { addExport } from "./export.ts";
import { addGenerate } from "./generate.ts";
import { addImport } from "./import.ts";
import { inlineMore } from "./inlining.ts";
import { guardOutput } from "./output.ts";
import { FROM_SOURCE } from "./package-paths.ts";
import { addPlay } from "./play.ts";
import { addReplay } from "./replay.ts";
import { addSimulate } from "./simulate.ts";
import { addTune } from "./tune.ts";

const program = new Command("until-six")
  .description(manifest.description)
  .version(manifest.version)
  .helpCommand(true)
  .showHelpAfterError("Add --help to see the options.")
  .addHelpText(
    "after",
    "\nExit status: 0 for success, 1 for bad content, 2 for a wrong call or an unreadable file.",
  )
  .exitOverride();

addPlay(program);
addCheck(program);
addGenerate(program);
addImport(program);
addAnalyze(program);
addTune(program);
addSimulate(program);
addReplay(program);
addExport(program);

/** Prints the error without its stack, and returns the exit status. */
function explain(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  console.error(`error: ${printable(causeOf(error))}`);
  return error instanceof CliError ? error.status : 1;
}

guardOutput();
inlineMore();
process.on("uncaughtException", (error) => process.exit(explain(error)));

// npm runs a script in the package's folder, but paths are typed from the user's own.
const { INIT_CWD, npm_lifecycle_event: script } = process.env;
if (FROM_SOURCE && INIT_CWD && (script === "cli" || script === "start")) process.chdir(INIT_CWD);

try {
  if (parseInt(process.versions.node) < 20) {
    throw wrongCall(`Until Six needs Node 20 or later, and this is Node ${process.versions.node}.`);
  }
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
