/** Tells a file's form from its content, and loads only the parser that it needs. */
import type { Span } from "../json/diagnostic.ts";
import { fencedBlocks, isolate, textIn } from "../json/fence.ts";
import { readJson } from "../json/json.ts";
import { Report } from "../json/report.ts";
import { type GraphFile, Refusal, refuse } from "./graph-file.ts";
import { FORMS } from "./shapes/fields.ts";
import { findGraph } from "./shapes/find-graph.ts";

type Form = "data" | "dot" | "mermaid" | "code" | "table" | "other";

interface Reading {
  graph: GraphFile;
  /** Its warnings so far. */
  report: Report;
}

const MOST_BLOCKS = 20;
/** Characters, in all the fenced blocks that are tried. */
const MOST_SEARCHED = 300_000;
const PREAMBLE = /\s+|(?:\/\/|#|%%).*|\/\*[^]*?(?:\*\/|$)|---[ \t]*[\r\n][^]*?[\r\n]---/y;

/** After the comments at the top, and Mermaid's front matter. */
function startOf(text: string): number {
  let start = 0;
  for (PREAMBLE.lastIndex = 0; PREAMBLE.test(text);) start = PREAMBLE.lastIndex;
  return start;
}

function formOf(text: string): Form {
  const body = text.slice(startOf(text));
  const head = body.slice(0, 2000);
  if (/^[{[]/.test(head)) return "data";
  if (
    /^(graph|flowchart)(-elk)?([ \t]+(TD|TB|BT|LR|RL))?[ \t]*(;|%%|[\r\n]+(?!\s*\{)|$)/i.test(head)
  )
    return /^graph\s*\{/i.test(head) ? "dot" : "mermaid";
  if (/^(strict\s+)?(di)?graph(\s+("[^"]*"|[^\s{=:,;]+))?\s*(\{|\/[/*])/i.test(head)) return "dot";
  if (/^<|^(\w+Diagram|mindmap)\b/.test(head)) return "other";
  if (/(=|\breturn|\bdefault)\s{0,200}([{[(]|(new )?[\w.]{1,40}[(<])/.test(body)) return "code";
  if (/^\S.{0,80}?(-->|\w ?--- ?\w)/.test(head)) return "mermaid";
  return /^(import|from|def|class|const|let|var|function) \w/.test(head) ? "code" : "table";
}

/** JSON, or else a bare literal of Python or JavaScript. */
async function readData(text: string, report: Report): Promise<GraphFile> {
  const json = readJson(text);
  if (json.root) {
    const found = findGraph(json.root, report);
    return found?.graph ?? refuse("not-a-graph", "This file holds no graph.", undefined, FORMS);
  }
  const { code, message, ...at } = json
    .diagnostics()
    .filter(({ severity }) => severity === "error")[0];
  const refusal = new Refusal({ code, message, at });
  // Python would join two texts that lack a comma between them, so a slip in JSON stays one.
  if (!/ is not JSON\.|name in double quotes/.test(message)) throw refusal;
  return (await import("./syntax/code.ts")).readCode(text, report, refusal);
}

async function readForm(text: string, report: Report): Promise<GraphFile> {
  if (text.trim() === "") refuse("not-a-graph", "The file is empty.");
  if (text.includes("\0")) refuse("not-a-graph", "This file is not text.");
  switch (formOf(text)) {
    case "data":
      return readData(text, report);
    case "code":
      return (await import("./syntax/code.ts")).readCode(text, report);
    case "dot":
      return (await import("./syntax/dot.ts")).readDot(text, report);
    case "mermaid":
      return (await import("./syntax/mermaid.ts")).readMermaid(text);
    case "table":
      return (await import("./syntax/csv.ts")).readCsv(text, report);
    case "other": {
      const found = /^\s*</.test(text) ? "XML or HTML" : "a diagram, but no flowchart";
      const hint = "Import reads JSON, Python, JavaScript, DOT, a Mermaid flowchart or CSV.";
      return refuse("not-a-graph", `This is ${found}.`, undefined, hint);
    }
  }
}

async function attempt(text: string, part?: Span): Promise<Reading | Refusal> {
  const report = new Report(text);
  try {
    return { graph: await readForm(part ? isolate(text, part) : text, report), report };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** In Markdown, the graph is the one fenced block that holds one. */
export async function readGraph(text: string): Promise<Reading> {
  let searched = 0;
  const blocks = fencedBlocks(text)
    .filter((block) => textIn(text, block).trim() !== "")
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_BLOCKS)
    .filter(({ length }, index) => (searched += length) <= MOST_SEARCHED || index === 0);
  const results: (Reading | Refusal)[] = [];
  for (const block of blocks) results.push(await attempt(text, block));
  const read = blocks.filter((_, index) => !(results[index] instanceof Refusal));
  if (read.length > 1) {
    const [, second] = read.sort((a, b) => a.offset - b.offset);
    const message = `The file holds ${read.length} graphs, each in its own fence.`;
    refuse("several-graphs", message, { ...second, length: 1 }, "Import one at a time.");
  }
  // A program's comments may hold fences too.
  if (read.length === 0 && (blocks.length === 0 || formOf(text) === "code")) {
    results.push(await attempt(text));
  }
  const result = results.find((each) => !(each instanceof Refusal)) ?? results[0];
  if (result instanceof Refusal) throw result;
  return result;
}
