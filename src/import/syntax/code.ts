/** Finds the graph among the variables of a Python, JavaScript or TypeScript file. */
import type { SyntaxNode, Tree } from "@lezer/common";
import type { LRParser } from "@lezer/lr";
import { quote, type Span } from "../../json/diagnostic.ts";
import type { JsonEntry, JsonNode } from "../../json/json-node.ts";
import type { Report } from "../../json/report.ts";
import { asFlag } from "../../json/scalars.ts";
import { LIMITS } from "../../map/limits.ts";
import { type GraphFile, Refusal, refuse } from "../graph-file.ts";
import { entriesOf } from "../shapes/fields.ts";
import { findGraph, type FoundGraph } from "../shapes/find-graph.ts";
import { Literals, partsOf, spanOf } from "./literals.ts";

type Language = "Python" | "JavaScript";

interface Program {
  variables: JsonEntry[];
  gaps: Span[];
  /** The statements that alter a variable, each by that variable's name. */
  changes: Map<string, Span>;
}

/** A building's worth of code takes a tenth of these. */
const MOST_STEPS = 400_000;
const CHANGING_CALL = /^(append|extend|add|update|push|set|insert|setdefault|remove|delete)$/;

function holds({ offset, length }: Span, inner: Span): boolean {
  return inner.offset >= offset && inner.offset < offset + length;
}

async function parserFor(language: Language, isBare: boolean): Promise<LRParser> {
  // Without `strict` they mend errors by guessing, at a cost in time and memory that has no bound.
  if (language === "Python")
    return (await import("@lezer/python")).parser.configure({ strict: true });
  const top = isBare ? "SingleExpression" : "Script";
  return (await import("@lezer/javascript")).parser.configure({
    strict: true,
    dialect: "ts jsx",
    top,
  });
}

/** The tree, or the offset at which the text stops making sense. */
function parse(parser: LRParser, text: string): Tree | number {
  const parsing = parser.startParse(text);
  for (let step = 0; step < MOST_STEPS; step++) {
    try {
      const tree = parsing.advance();
      if (tree) return tree;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return Number(/\d+/.exec(error.message)?.[0] ?? parsing.parsedPos);
    }
  }
  return refuse(
    "limit",
    "This code is too long to search.",
    undefined,
    "Import its table of rooms alone.",
  );
}

async function treeOf(text: string, asJson?: Refusal): Promise<Tree> {
  const isScript = /^[ \t]*(const|let|var|export|function|module\.|\/\/|\/\*)/m.test(text);
  const languages: Language[] = isScript ? ["JavaScript", "Python"] : ["Python", "JavaScript"];
  let furthest = { language: languages[0], offset: -1 };
  for (const language of languages) {
    const isBare = asJson !== undefined && language === "JavaScript";
    const source = isBare ? text.replace(/;\s*$/, "") : text;
    const parsed = parse(await parserFor(language, isBare), `${source}\n`);
    if (typeof parsed !== "number") return parsed;
    if (parsed > furthest.offset) furthest = { language, offset: parsed };
  }
  const { language, offset } = furthest;
  const jsonStop = asJson?.problem.at;
  if (jsonStop && jsonStop.offset + jsonStop.length >= offset) throw asJson;
  const [found] = text.slice(offset, offset + 20).split(/[\r\n]/);
  const at = { offset: Math.min(offset, text.length), length: 1 };
  const message = found
    ? `${quote(found)} cannot stand here in ${language}.`
    : `This ${language} stops before it is whole.`;
  return refuse("bad-syntax", message, at, "Look for a missing comma, quote or bracket before it.");
}

/** The variable in `rooms["hall"].exits` or `self.rooms["hall"]`, and whether that is all of it. */
function variableIn(source: string): { name: string; isWhole: boolean } {
  const [whole, name] = /^(?:(?:self|this|window|module|exports)\.)*([^\s.[(]*)/.exec(
    source,
  ) as string[];
  return { name, isWhole: whole.length === source.length };
}

/** What a statement gives a value to, and the value. */
function assignmentsIn(node: SyntaxNode): { target?: SyntaxNode; value: SyntaxNode }[] {
  if (
    /^(ExpressionStatement|SingleExpression|ReturnStatement|ExportDeclaration)$/.test(node.name)
  ) {
    const isLiteral = ({ name }: SyntaxNode): boolean =>
      /^(Object|Dictionary|Array|Binary|Parenthesized)Expression$/.test(name);
    return partsOf(node)
      .filter(isLiteral)
      .map((value) => ({ value }));
  }
  if (!/^(AssignStatement|AssignmentExpression|(Variable|Property)Declaration)$/.test(node.name)) {
    return [];
  }
  const parts = partsOf(node).filter(({ name }) => !/^Type(Def|Annotation)$/.test(name));
  return parts.flatMap(({ name }, index) => {
    const [target, value] = [parts[index - 1], parts[index + 1]];
    return /^(AssignOp|Equals)$/.test(name) && target && value ? [{ target, value }] : [];
  });
}

function isEnumMember(node: SyntaxNode, literals: Literals): boolean {
  const bases = node.parent?.parent?.name === "ClassDefinition" && node.parent.prevSibling;
  return !!bases && literals.source(bases).slice(0, 100).includes("Enum");
}

function programOf(tree: Tree, text: string): Program {
  const literals = new Literals(text);
  const variables: JsonEntry[] = [];
  const changes = new Map<string, Span>();
  const change = (name: string, node: SyntaxNode): void =>
    void changes.set(name, changes.get(name) ?? spanOf(node));
  tree.iterate({
    enter({ node }) {
      const callee = node.name === "CallExpression" ? node.firstChild : null;
      if (callee?.lastChild && CHANGING_CALL.test(literals.source(callee.lastChild))) {
        change(variableIn(literals.source(callee)).name, node);
      }
      for (const { target, value } of isEnumMember(node, literals) ? [] : assignmentsIn(node)) {
        const { name, isWhole } = variableIn(target ? literals.source(target) : "");
        if (!isWhole) change(name, node);
        else
          variables.push({
            ...spanOf(target ?? value),
            key: name,
            value: literals.assign(name, value),
          });
      }
      return !/^(Object|Dictionary|Array|Tuple|Set|Member|Binary)Expression$/.test(node.name);
    },
  });
  const isOwn = ({ value }: JsonEntry): boolean =>
    !literals.used.has(value) &&
    (entriesOf(value).length > 0 || (value.type === "array" && value.items.length > 0));
  // `module.exports = rooms` names the same table again.
  const distinct = new Map(
    variables
      .filter(isOwn)
      .toReversed()
      .map((entry) => [entry.value, entry]),
  );
  return { variables: [...distinct.values()].toReversed(), gaps: literals.gaps, changes };
}

/** Rooms that are listed first and joined by later statements look like no graph at all. */
function blamingChanges(
  find: () => FoundGraph | null,
  variables: JsonEntry[],
  changes: Program["changes"],
): FoundGraph | null {
  try {
    return find();
  } catch (error) {
    const at = error instanceof Refusal && error.problem.code === "wrong-type" && error.problem.at;
    const changed = at && variables.find(({ key, value }) => changes.has(key) && holds(value, at));
    if (!changed) throw error;
    const message = `${quote(changed.key)} is filled in by code, which is never run.`;
    return refuse(
      "computed",
      message,
      changes.get(changed.key),
      "Print the graph as JSON, and import that.",
    );
  }
}

/** For a bare literal, `asJson` is why it is no JSON, which is told if no language gets further. */
export async function readCode(text: string, report: Report, asJson?: Refusal): Promise<GraphFile> {
  // Python minds the space before its first line, and knows no lone carriage return.
  const source = text
    .replace(/\r(?!\n)|\u00a0/g, (mark) => (mark === "\r" ? "\n" : " "))
    .replace(/^\s+/, (space) => "\n".repeat(space.length));
  const { variables, gaps, changes } = programOf(await treeOf(source, asJson), source);
  const [only] = variables;
  const root: JsonNode = { type: "object", offset: 0, length: text.length, entries: variables };
  const find = (): FoundGraph | null =>
    variables.length === 1 ? findGraph(only.value, report) : findGraph(root, report, true);
  const found = blamingChanges(find, variables, changes);
  if (!found) {
    const message = "No table of rooms is written out in this code, and code is never run.";
    refuse("not-a-graph", message, undefined, "Print the graph as JSON, and import that.");
  }
  const { node, graph } = found;

  const starts = graph.edges.slice(0, 2 * LIMITS.links).map(({ at }) => at);
  const hasLinks = (part: Span): boolean => starts.some((at) => holds(part, at));
  const values = variables.map(({ value }) => value);
  const parts = node === root ? values.filter(hasLinks) : [node];
  const gap =
    gaps.find((each) => parts.some((part) => holds(part, each))) ??
    entriesOf(node).find(({ key, value }) => graph.rooms.has(key) && asFlag(value) === true);
  if (gap) {
    const message = "This part of the graph is worked out by code, which is never run.";
    refuse("computed", message, gap, "Write it out, or print the graph as JSON and import that.");
  }
  for (const { key, value } of variables) {
    const at = changes.get(key);
    if (!at || !parts.some((part) => holds(value, part))) continue;
    const message = `This changes ${quote(key)}, but code is never run: only what is written out is read.`;
    report.warn({ code: "computed", message, at });
  }
  return graph;
}
