/** Reads the graphs that other tools write: adjacency lists, and networkx's and d3's node-link. */
import { quote, type Span } from "../diagnostic.ts";
import { childOf, isNull, itemsOf, type JsonEntry, type JsonNode } from "../json-node.ts";
import { LIMITS } from "../limits.ts";
import { Names, tidyText } from "../names.ts";
import type { Report } from "../report.ts";
import { asFlag, asNumber, asText } from "../scalars.ts";
import { amount } from "../shape.ts";

export interface GraphFile {
  kind: "an adjacency list" | "a node-link graph";
  name?: string;
  directed: boolean;
  /** Each room's name, if it has one, by its id. */
  rooms: Map<string, string | undefined>;
  edges: { from: string; to: string; weight?: number; at: Span }[];
}

const FORMS = 'Import reads {"hall": ["stage", "office"]} or {"nodes": […], "links": […]}.';

function firstOf(node: JsonNode | undefined, ...names: string[]): JsonNode | undefined {
  return names.map((name) => childOf(node, name)).find((child) => child && !isNull(child));
}

/** networkx names a grid's nodes by pairs, and d3 puts the node itself at each end of a link. */
function idOf(node: JsonNode | undefined): string | undefined {
  if (node?.type === "object") return idOf(firstOf(node, "id", "key", "name", "label"));
  if (node?.type !== "array") return asText(node) || undefined;
  const parts = node.items.map(asText);
  return parts.includes(undefined) ? undefined : parts.join(",") || undefined;
}

function weightOf(node: JsonNode | undefined): number | undefined {
  return asNumber(firstOf(node, "cost", "weight"));
}

function refuseId(at: Span, report: Report): undefined {
  const message = "A room's id belongs here: a number, or text that is not empty.";
  return report.error({ code: "wrong-type", message, at });
}

function isPastLimit(rooms: number, at: Span, report: Report): boolean {
  if (rooms <= LIMITS.rooms) return false;
  const message = `The graph is past the limit of ${amount(LIMITS.rooms)} rooms.`;
  report.error({ code: "limit", message, at: { offset: at.offset, length: 1 } });
  return true;
}

type Neighbor = { id: string | undefined; weight?: number; at: Span };

/** A list of ids or of [id, weight], a table of weights, one id, or null. */
function neighborsIn(node: JsonNode): Neighbor[] {
  if (node.type === "object") {
    return node.entries.map(({ key, value, ...at }) => ({
      id: tidyText(key),
      weight: asNumber(value) ?? weightOf(value),
      at,
    }));
  }
  if (node.type === "scalar") return node.value === null ? [] : [{ id: idOf(node), at: node }];
  return node.items.map((item) =>
    item.type === "array"
      ? { id: idOf(item.items[0]), weight: asNumber(item.items[1]), at: item }
      : { id: idOf(item), weight: weightOf(item), at: item },
  );
}

function readAdjacency(entries: JsonEntry[], report: Report): GraphFile {
  const rooms: GraphFile["rooms"] = new Map(entries.map(({ key }) => [tidyText(key), undefined]));
  const graph: GraphFile = { kind: "an adjacency list", directed: false, rooms, edges: [] };
  const listed = new Names(rooms.keys());
  for (const entry of entries) {
    const from = tidyText(entry.key);
    if (from === "") refuseId(entry, report);
    for (const { id, weight, at } of neighborsIn(entry.value)) {
      if (isPastLimit(rooms.size, at, report)) return graph;
      if (!id) {
        refuseId(at, report);
        continue;
      }
      const alike = listed.find(id);
      const to = alike === null || alike === from ? id : alike;
      if (to !== id) {
        const message = `${quote(id)} is taken to be the room ${quote(to)}.`;
        report.warn({
          code: "respelled-room",
          message,
          hint: "List it too, if it is another.",
          at,
        });
      }
      rooms.set(to, undefined);
      graph.edges.push({ from, to, weight, at });
    }
  }
  if (entries.length > 0) isPastLimit(rooms.size, entries[0], report);
  return graph;
}

function readNodes(nodes: JsonNode[], report: Report): GraphFile["rooms"] {
  const rooms: GraphFile["rooms"] = new Map();
  for (const [index, node] of nodes.entries()) {
    const id = idOf(node) ?? (node.type === "object" ? String(index) : refuseId(node, report));
    if (id === undefined) continue;
    if (rooms.has(id)) {
      report.error({
        code: "duplicate-id",
        message: `Two nodes have the id ${quote(id)}.`,
        at: node,
      });
    }
    const name = asText(
      firstOf(node, "name", "label") ?? firstOf(childOf(node, "attributes"), "label"),
    );
    rooms.set(id, name === id ? undefined : name || undefined);
  }
  return rooms;
}

function readNodeLink(root: JsonNode, nodes: JsonNode[], report: Report): GraphFile {
  const rooms = readNodes(nodes, report);
  const ids = [...rooms.keys()];
  const names = new Names(ids);
  const links = itemsOf(firstOf(root, "links", "edges"));
  const endsOf = (link: JsonNode): (JsonNode | undefined)[] =>
    link.type === "array"
      ? [link.items[0], link.items[1]]
      : [firstOf(link, "source", "from"), firstOf(link, "target", "to")];
  // d3 counts nodes from 0, unless it is told to use their ids.
  const ends = links.flatMap(endsOf);
  const byIndex =
    ends.every((end) => ids[asNumber(end) ?? -1] !== undefined) &&
    ends.some((end) => !rooms.has(idOf(end) ?? ""));
  const roomAt = (end: JsonNode | undefined, link: JsonNode): string | undefined => {
    if (!end)
      return report.error({
        code: "missing-field",
        message: 'This link needs "source" and "target".',
        at: link,
      });
    const id = byIndex ? ids[asNumber(end) as number] : idOf(end);
    if (id === undefined) return refuseId(end, report);
    const found = names.find(id);
    if (found !== null || report.isFull("error")) return found ?? undefined;
    return report.error({
      code: "unknown-room",
      message: `There is no node ${quote(id)}.`,
      hint: names.hint(id),
      at: end,
    });
  };
  const edges: GraphFile["edges"] = [];
  const join = (from: string | undefined, to: string | undefined, at: JsonNode): void => {
    if (from !== undefined && to !== undefined) edges.push({ from, to, weight: weightOf(at), at });
  };
  for (const link of links) {
    const [source, target] = endsOf(link);
    join(roomAt(source, link), source && roomAt(target, link), link);
  }
  for (const [index, row] of itemsOf(childOf(root, "adjacency")).entries()) {
    for (const neighbor of itemsOf(row)) join(ids[index], roomAt(neighbor, neighbor), neighbor);
  }
  const name = asText(childOf(childOf(root, "graph"), "name") ?? childOf(root, "name"));
  return {
    kind: "a node-link graph",
    name,
    directed: asFlag(childOf(root, "directed")) ?? false,
    rooms,
    edges,
  };
}

/** An adjacency list may have rooms called "nodes" and "links", but lists only ids under them. */
function isNodeLink(root: JsonNode): boolean {
  const [nodes, links] = [childOf(root, "nodes"), firstOf(root, "links", "edges", "adjacency")];
  if (nodes?.type !== "array") return false;
  return [...nodes.items, ...itemsOf(links)].some(({ type }) => type !== "scalar");
}

/** Null if the report has gained an error. */
export function readGraphFile(root: JsonNode, report: Report): GraphFile | null {
  const nodes = itemsOf(childOf(root, "nodes"));
  let graph: GraphFile | null = null;
  if (root.type !== "object") {
    report.error({ code: "not-a-graph", message: "This file holds no graph.", hint: FORMS });
  } else if (
    childOf(root, "animatronics") &&
    itemsOf(childOf(root, "rooms"))[0]?.type === "object"
  ) {
    report.error({
      code: "not-a-graph",
      message: "This is already a map.",
      hint: "Open or play it as it is.",
    });
  } else if (!isNodeLink(root)) {
    graph = readAdjacency(root.entries, report);
  } else if (!isPastLimit(nodes.length, nodes[LIMITS.rooms], report)) {
    graph = readNodeLink(root, nodes, report);
  }
  if (graph?.edges.length === 0 && report.errors === 0) {
    report.error({ code: "not-a-graph", message: "The graph has no links.", hint: FORMS });
  }
  return report.errors > 0 ? null : graph;
}
