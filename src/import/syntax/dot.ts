/** Reads Graphviz's DOT. */
import {
  type ASTNode,
  type ClusterStatementASTNode,
  type EdgeASTNode,
  type FileRange,
  type GraphASTNode,
  type LiteralASTNode,
  parse,
} from "@ts-graphviz/ast";
import { quote, type Span } from "../../json/diagnostic.ts";
import { tidyText } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { LIMITS } from "../../map/limits.ts";
import { addEdge, addRoom, type GraphFile, refuse } from "../graph-file.ts";
import { headingOf } from "../headings.ts";
import { weightOf } from "../shapes/fields.ts";
import { plainLabel } from "./labels.ts";

type Attributes = Map<string, string>;

const READ_ATTRIBUTES = new Set(["label", "dir", "style", "weight", "cost", "arrowhead"]);
const TEXT_OR_COMMENT =
  /"(?:[^"\\]|\\[^])*"?|\/\*[^]*?(?:\*\/|$(?![^]))|(?<!:)\/\/.*|^[ \t]{0,80}#.*/gm;

function spanOf({ location }: { location?: FileRange }): Span {
  return { offset: location?.start.offset ?? 0, length: 1 };
}

/** Graphviz takes a comment anywhere and a semicolon at the end, and the parser does not. */
function withoutComments(text: string): string {
  const blank = (found: string): string => (found[0] === '"' ? found : " ".repeat(found.length));
  return text.replace(TEXT_OR_COMMENT, blank).trimEnd().replace(/;$/, "");
}

function parseDot(text: string): GraphASTNode {
  const bare = withoutComments(text);
  try {
    const { children } = parse(bare, { maxNestingDepth: LIMITS.nesting });
    return children.find((child) => child.type === "Graph") as GraphASTNode;
  } catch (error) {
    const { message, cause } = error as Error;
    const { location, found } = (cause ?? {}) as { location?: FileRange; found?: string | null };
    const at = spanOf({ location });
    if (!location || /exceed/i.test(message)) {
      refuse("limit", "This DOT graph is too large, or too deeply nested, to be a building.", at);
    }
    if (/necessary to describe/.test(message)) {
      refuse("bad-syntax", 'In DOT, a "graph" links with -- and a "digraph" with ->.', at);
    }
    if (!found)
      refuse("bad-syntax", "The DOT graph ends too soon.", at, "Look for a missing } or quote.");
    const [word] = bare.slice(at.offset, at.offset + 40).split(/\s/);
    const hint = found === "," ? "Put several rooms in braces: a -> {b c}." : undefined;
    return refuse("bad-syntax", `${quote(word || found)} cannot stand here in DOT.`, at, hint);
  }
}

function attributesOf(children: ASTNode[], inherited?: Attributes): Attributes {
  const attributes = new Map(inherited);
  for (const child of children) {
    if (child.type === "Attribute" && READ_ATTRIBUTES.has(child.key.value)) {
      attributes.set(child.key.value, child.value.value);
    }
  }
  return attributes;
}

function readRoom(graph: GraphFile, literal: LiteralASTNode, label?: string): string {
  const at = spanOf(literal);
  // The parser takes the keyword for a room's name.
  if (!literal.quoted && /^subgraph$/i.test(literal.value)) {
    refuse("bad-syntax", "A link to a whole subgraph is not read.", at, "Write a -> {b c}.");
  }
  const id = tidyText(literal.value.replace(/\\[nlr]/g, " "));
  if (id === "") refuse("wrong-type", "This room's id is empty.", at);
  addRoom(graph, id, at, label && plainLabel(label.replaceAll("\\N", () => id.slice(0, 100))));
  return id;
}

function readEdge(graph: GraphFile, edge: EdgeASTNode, about: Attributes, report: Report): void {
  const at = spanOf(edge);
  const groups = edge.targets.map((target) =>
    (target.type === "NodeRef" ? [target] : target.children).map(({ id }) => readRoom(graph, id)),
  );
  // An unseen edge only steers the drawing.
  if (about.get("style")?.includes("invis")) return;
  const dir = about.get("arrowhead") === "none" ? "none" : about.get("dir");
  const way = dir === "forward" || dir === "back" ? "one" : "both";
  const entries = [...about].map(([key, value]) => ({
    ...at,
    key,
    value: { ...at, type: "scalar" as const, value },
  }));
  const weight = weightOf({ ...at, type: "object", entries }, report);
  const heading = headingOf(about.get("label"));
  for (const [index, heads] of groups.slice(1).entries()) {
    for (const tail of groups[index]) {
      for (const head of heads) {
        const [from, to] = dir === "back" ? [head, tail] : [tail, head];
        addEdge(graph, { from, to, way, weight, heading, at });
      }
    }
  }
}

function readStatements(
  graph: GraphFile,
  statements: ClusterStatementASTNode[],
  inherited: Attributes,
  report: Report,
): void {
  let forEdges = inherited;
  for (const statement of statements) {
    if (statement.type === "Node") {
      readRoom(graph, statement.id, attributesOf(statement.children).get("label"));
    } else if (statement.type === "Edge") {
      readEdge(graph, statement, attributesOf(statement.children, forEdges), report);
    } else if (statement.type === "Subgraph") {
      readStatements(graph, statement.children, forEdges, report);
    } else if (statement.type === "AttributeList" && statement.kind === "Edge") {
      forEdges = attributesOf(statement.children, forEdges);
    }
  }
}

export function readDot(text: string, report: Report): GraphFile {
  const { id, directed, children } = parseDot(text);
  const label = attributesOf(children).get("label");
  // "G" is what the manuals call every graph.
  const name = label ? plainLabel(label) : (id?.value.length ?? 0) > 1 ? id?.value : undefined;
  const graph: GraphFile = { kind: "a DOT graph", name, rooms: new Map(), edges: [] };
  readStatements(graph, children, new Map([["dir", directed ? "forward" : "none"]]), report);
  return graph;
}
