/** Finds the graph in a file that another tool wrote, and hands it to the reader of its form. */
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import type { Report } from "../../json/report.ts";
import { asFlag, asText } from "../../json/scalars.ts";
import { readAdjacency } from "./adjacency.ts";
import { firstOf, FORMS, type GraphFile, idOf } from "./graph-parts.ts";
import { isNodeLink, readNodeLink } from "./node-link.ts";

/** The graph inside `{"graph": {…}}` or Cytoscape's `{"elements": {…}}`, or else the whole file. */
function unwrap(root: JsonNode): JsonNode {
  const inner = firstOf(root, "elements", "adjacency", "graph");
  if (root.type !== "object" || inner?.type !== "object" || isNodeLink(root)) return root;
  const alone = root.entries.every(({ value }) => value === inner || value.type === "scalar");
  return alone || isNodeLink(inner) ? inner : root;
}

function isMap(root: JsonNode): boolean {
  return itemsOf(childOf(root, "rooms"))[0]?.type === "object";
}

/** d3's hierarchy and networkx's `tree_data` would pass for a room called "children". */
function isTree(root: JsonNode): boolean {
  return idOf(root) !== undefined && itemsOf(childOf(root, "children"))[0]?.type === "object";
}

function refuse(report: Report, message: string, hint = FORMS): null {
  report.error({ code: "not-a-graph", message, hint });
  return null;
}

/** Null if the report has gained an error. */
export function readGraphFile(root: JsonNode, report: Report): GraphFile | null {
  const body = unwrap(root);
  if (body.type !== "object") return refuse(report, "This file holds no graph.");
  if (isMap(body)) return refuse(report, "This is already a map.", "Open or play it as it is.");
  if (isTree(body)) return refuse(report, "This is a nested tree, not a list of links.");
  const nodeLink = isNodeLink(body);
  const graph = nodeLink ? readNodeLink(body, report) : readAdjacency(body.entries, report);
  if (!graph || report.errors > 0) return null;
  if (graph.edges.length === 0) return refuse(report, "The graph has no links.");
  // In an adjacency list itself, "name" and "directed" would be rooms.
  const headers = nodeLink ? [body, childOf(body, "graph"), root] : body === root ? [] : [root];
  const header = (field: string): JsonNode | undefined =>
    headers.map((node) => firstOf(node, field)).find(Boolean);
  const directed =
    asFlag(header("directed")) ?? asText(childOf(header("options"), "type")) === "directed";
  return { ...graph, name: asText(header("name")), directed };
}
