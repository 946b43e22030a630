import type { Command } from "commander";
import { importGraph, type ImportOptions } from "../import/import.ts";
import { printable } from "../json/diagnostic.ts";
import { orFail, readBytes } from "./files.ts";

export function addImport(program: Command): void {
  program
    .command("import")
    .description("print a playable map made from a bare graph, and say what was chosen")
    .argument("<FILE>", "a graph in JSON, Python, JavaScript, DOT, Mermaid or CSV")
    .option("--directed", "keep a link one-way where it is listed in one direction only")
    .action(async (file: string, options: ImportOptions) => {
      const { text, choices, diagnostics } = await importGraph(readBytes(file), options);
      process.stdout.write(orFail(file, text, diagnostics));
      for (const choice of choices) console.error(printable(choice));
    });
}
