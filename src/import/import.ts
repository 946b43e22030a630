/** From a file in any of the forms that people keep graphs in, to a playable map. */
import { megabytesLabel } from "../core/size.ts";
import { byteLength, decodeText } from "../json/decode.ts";
import type { Diagnostic } from "../json/diagnostic.ts";
import { guessedEncoding } from "../json/json.ts";
import { Report } from "../json/report.ts";
import { LIMITS } from "../map/limits.ts";
import { Refusal, refuse } from "./graph-file.ts";
import { makeMap } from "./make-map.ts";
import { readGraph } from "./read-graph.ts";

export { meansToBeMap } from "./shapes/is-map.ts";

export interface ImportOptions {
  /** A link that is listed in one direction only is one-way, unless the file says otherwise. */
  directed?: boolean;
}

export interface ImportedGraph {
  /** The map file, or null if the graph is refused. */
  text: string | null;
  /** What was decided, a sentence each. */
  choices: string[];
  /** Warnings, or the one error. Their places are in the imported file. */
  diagnostics: Diagnostic[];
}

/** Rejects only if a parser cannot be loaded. */
export async function importGraph(
  input: string | Uint8Array,
  { directed = false }: ImportOptions = {},
): Promise<ImportedGraph> {
  const tooLarge = input.length > LIMITS.bytes || byteLength(input) > LIMITS.bytes;
  const { text, encoding } = decodeText(tooLarge ? "" : input);
  try {
    if (tooLarge)
      refuse("limit", `The file is larger than the limit of ${megabytesLabel(LIMITS.bytes)}.`);
    const { graph, report } = await readGraph(text);
    if (encoding === "windows-1252") report.warn(guessedEncoding(text));
    return { ...makeMap(graph, directed, report), diagnostics: report.diagnostics() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const report = new Report(text);
    report.error(error.problem);
    return { text: null, choices: [], diagnostics: report.diagnostics() };
  }
}
