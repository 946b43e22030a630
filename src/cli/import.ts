import type { Command } from "commander";
import { printable } from "../json/diagnostic.ts";
import { importGraph } from "../map/import.ts";
import { orFail, readBytes } from "./files.ts";

export function addImport(program: Command): void {
  program
    .command("import")
    .description("print a playable map made from a bare graph, and say what was chosen")
    .argument("<FILE>", "JSON: an adjacency list, or a node-link graph from networkx or d3")
    .action((file: string) => {
      const { text, choices, diagnostics } = importGraph(readBytes(file));
      process.stdout.write(orFail(file, text, diagnostics));
      for (const choice of choices) console.error(printable(choice));
    });
}
