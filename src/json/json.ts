/** Reads JSON as people save it: any encoding, with comments and trailing commas. */
import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { megabytesLabel } from "../core/size.ts";
import { byteLength, decodeText } from "./decode.ts";
import type { Span } from "./diagnostic.ts";
import { fencedJson, isolate } from "./fence.ts";
import { explainSyntax } from "./json-errors.ts";
import type { JsonNode, JsonScalar } from "./json-node.ts";
import { JSON_LIMITS } from "./limits.ts";
import { type Problem, Report } from "./report.ts";

const MOST_SYNTAX_ERRORS = 20;

/** The only way to stop the parser early. */
class Stop extends Error {}

function treeBuilder(report: Report, top: JsonNode[]): JSONVisitor {
  const open: JsonNode[] = [];
  let key: Span & { key: string };
  const add = (value: JsonNode): void => {
    const parent = open.at(-1);
    if (parent?.type === "object") {
      parent.entries.push({ key: key.key, offset: key.offset, length: key.length, value });
    } else {
      (parent?.type === "array" ? parent.items : top).push(value);
    }
  };
  const begin = (node: JsonNode): void => {
    add(node);
    if (open.push(node) <= JSON_LIMITS.nesting) return;
    const message = `Brackets are nested past the limit of ${JSON_LIMITS.nesting}.`;
    report.error({ code: "limit", message, at: node });
    throw new Stop();
  };
  const end = (offset: number): void => {
    const node = open.pop() as JsonNode;
    node.length = offset + 1 - node.offset;
  };
  return {
    onObjectBegin: (offset) => begin({ type: "object", offset, length: 1, entries: [] }),
    onArrayBegin: (offset) => begin({ type: "array", offset, length: 1, items: [] }),
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty: (name, offset, length) => void (key = { key: name, offset, length }),
    onLiteralValue: (value: JsonScalar, offset, length) =>
      add({ type: "scalar", offset, length, value }),
    onError(code, offset, length) {
      const error = printParseErrorCode(code);
      // Text pasted from a web page is often indented with no-break spaces.
      const symbol = report.text.slice(offset, offset + length);
      if (error === "InvalidSymbol" && symbol.trim() === "") return;
      const problem = explainSyntax(error, report.text, { offset, length });
      report.error(problem);
      if (!problem.recoverable || report.errors >= MOST_SYNTAX_ERRORS) throw new Stop();
    },
  };
}

/** The text, or else the longest JSON that it has inside a Markdown fence. */
function jsonIn(report: Report): string {
  const { text } = report;
  const blocks = fencedJson(text);
  const [longest] = blocks;
  if (blocks.length > 1) {
    const message = `Of ${blocks.length} fenced blocks, only this one is read: the longest.`;
    report.warn({ code: "several-blocks", message, at: { offset: longest.offset, length: 1 } });
  }
  return longest ? isolate(text, longest) : text;
}

function parse(report: Report): JsonNode | null {
  const top: JsonNode[] = [];
  try {
    visit(jsonIn(report), treeBuilder(report, top), {
      allowTrailingComma: true,
      allowEmptyContent: true,
    });
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  if (report.errors > 0) return null;
  if (top.length === 0) report.error({ code: "bad-json", message: "The file is empty." });
  return top[0] ?? null;
}

export function guessedEncoding(text: string): Problem {
  return {
    code: "encoding",
    message: "The file is neither UTF-8 nor UTF-16, so it was read as Windows-1252.",
    hint: "Check its accents, and save it as UTF-8.",
    at: { offset: Math.max(0, text.search(/[^ -~\s]/)), length: 1 },
  };
}

/**
 * The report holds the text, its problems so far and, unless it is broken, its `root`. Add the
 * problems that only the caller can see to the same report.
 */
export function readJson(
  input: string | Uint8Array,
  mostBytes: number = JSON_LIMITS.bytes,
): Report {
  if (input.length > mostBytes || byteLength(input) > mostBytes) {
    const report = new Report(typeof input === "string" ? input : "");
    const message = `The file is larger than the limit of ${megabytesLabel(mostBytes)}.`;
    report.error({ code: "limit", message });
    return report;
  }
  const { text, encoding } = decodeText(input);
  const report = new Report(text);
  if (encoding === "windows-1252") report.warn(guessedEncoding(text));
  report.root = parse(report);
  return report;
}
