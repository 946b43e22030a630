/** Reads `{"nodes": […], "links": […]}`, as networkx, d3, Cytoscape and graphology write it. */
import { quote, type Span } from "../../json/diagnostic.ts";
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { Names, tidyText } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { asNumber, asText } from "../../json/scalars.ts";
import {
  fieldOf,
  firstOf,
  type GraphFile,
  idOf,
  isPastLimit,
  refuseId,
  weightOf,
} from "./graph-parts.ts";

type Rooms = GraphFile["rooms"];
type Edges = GraphFile["edges"];

const nodesIn = (root: JsonNode): JsonNode | undefined =>
  firstOf(root, "nodes", "vertices", "rooms");

/** An adjacency list may have rooms called "nodes" and "links", but lists only ids under them. */
export function isNodeLink(root: JsonNode): boolean {
  const [nodes, links] = [nodesIn(root), firstOf(root, "links", "edges", "adjacency")];
  if (root.type !== "object") return false;
  if (itemsOf(nodes).some(({ type }) => type !== "scalar")) return true;
  if (links?.type !== "array" || links.items.some(({ type }) => type === "scalar")) return false;
  const others = root.entries.filter(({ value }) => value !== nodes && value !== links);
  return (
    (nodes !== undefined && links.items.length > 0) ||
    others.every(({ value }) => value.type !== "array")
  );
}

function endsOf(link: JsonNode): (JsonNode | undefined)[] {
  if (link.type === "array") return [link.items[0], link.items[1]];
  return [fieldOf(link, "source", "from"), fieldOf(link, "target", "to")];
}

function nameOf(node: JsonNode, id: string): string | undefined {
  const name = asText(fieldOf(node, "name", "label"));
  return name === id ? undefined : name || undefined;
}

/** Nodes without ids go by their names, or by their positions where names repeat. */
function readNodeList(nodes: JsonNode[], report: Report): Rooms {
  const rooms: Rooms = new Map();
  const given = nodes.map(idOf);
  const unnamed = nodes.every((node) => node.type === "object" && !fieldOf(node, "id", "key"));
  const byPosition = unnamed && new Set(given).size < given.length;
  for (const [index, node] of nodes.entries()) {
    const position = node.type === "object" ? String(index) : undefined;
    const id = byPosition ? position : (given[index] ?? position);
    if (id === undefined) {
      refuseId(node, report);
    } else if (rooms.has(id)) {
      const message = `Two nodes have the id ${quote(id)}.`;
      report.error({ code: "duplicate-id", message, at: node });
    } else {
      rooms.set(id, nameOf(node, id));
    }
  }
  return rooms;
}

/** From a list, from a table by id, or else from the ends of the links. */
function readNodes(nodes: JsonNode | undefined, links: JsonNode[], report: Report): Rooms {
  if (nodes?.type === "array") return readNodeList(nodes.items, report);
  if (nodes?.type === "object") {
    return new Map(nodes.entries.map(({ key, value }) => [tidyText(key), nameOf(value, key)]));
  }
  const ids = links.flatMap(endsOf).flatMap((end) => idOf(end) ?? []);
  return new Map(ids.map((id) => [id, undefined]));
}

/** d3 counts nodes from 0, unless it is told to use their ids. */
function countsNodes(links: JsonNode[], rooms: Rooms): boolean {
  const ends = links.flatMap(endsOf);
  const isPosition = (place = -1): boolean =>
    Number.isInteger(place) && place >= 0 && place < rooms.size;
  return (
    ends.every((end) => isPosition(asNumber(end))) &&
    ends.some((end) => !rooms.has(idOf(end) ?? ""))
  );
}

function readEdges(root: JsonNode, links: JsonNode[], rooms: Rooms, report: Report): Edges {
  const ids = [...rooms.keys()];
  const names = new Names(ids);
  const byPosition = countsNodes(links, rooms);
  const roomAt = (end: JsonNode | undefined, link: Span): string | undefined => {
    if (!end) {
      const message = 'This link needs "source" and "target".';
      return report.error({ code: "missing-field", message, at: link });
    }
    const id = byPosition ? ids[asNumber(end) as number] : idOf(end);
    if (id === undefined) return refuseId(end, report);
    const found = names.find(id);
    if (found !== null || report.isFull("error")) return found ?? undefined;
    const message = `There is no node ${quote(id)}.`;
    return report.error({ code: "unknown-room", message, hint: names.hint(id), at: end });
  };
  const edges: Edges = [];
  const join = (from: string | undefined, to: string | undefined, at: JsonNode): void => {
    const about = at.type === "array" ? at.items[2] : at.type === "object" ? at : undefined;
    if (from !== undefined && to !== undefined)
      edges.push({ from, to, weight: weightOf(about, report), at });
  };
  for (const link of links) {
    const [source, target] = endsOf(link);
    join(roomAt(source, link), source && roomAt(target, link), link);
  }
  for (const [index, row] of itemsOf(childOf(root, "adjacency")).entries()) {
    for (const neighbor of itemsOf(row)) join(ids[index], roomAt(neighbor, neighbor), neighbor);
  }
  return edges;
}

export function readNodeLink(root: JsonNode, report: Report): GraphFile | null {
  const links = itemsOf(firstOf(root, "links", "edges"));
  const rooms = readNodes(nodesIn(root), links, report);
  // Once a node is lost, every link to it would be blamed too.
  if (isPastLimit(rooms.size, nodesIn(root) ?? root, report) || report.errors > 0) return null;
  const edges = readEdges(root, links, rooms, report);
  return { kind: "a node-link graph", directed: false, rooms, edges };
}
