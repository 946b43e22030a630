/** Reads `{"nodes": […], "links": […]}`, as networkx, d3, Cytoscape and graphology write it. */
import { quote, type Span } from "../../json/diagnostic.ts";
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { Names, tidyText } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { asNumber, asText } from "../../json/scalars.ts";
import { checkRoomCount, type FileEdge, type GraphFile, refuse } from "../graph-file.ts";
import { headingOf } from "../headings.ts";
import {
  entriesOf,
  fieldLike,
  fieldOf,
  FIRST_END,
  firstOf,
  headingIn,
  ID,
  idOf,
  NAME,
  refuseId,
  SECOND_END,
  SOURCE,
  TARGET,
  wayOf,
  weightOf,
} from "./fields.ts";

type Rooms = GraphFile["rooms"];

export interface NodeLink {
  nodes?: JsonNode;
  links: JsonNode[];
  /** networkx's `adjacency_data`: a list of neighbors for each node. */
  rows?: JsonNode[];
}

const NODE_LISTS = /^(nodes|vertices|rooms|locations|places|areas|cameras)$/;
const LINK_LISTS = /^(link|edge|connection|door|corridor|passage|path|exit|arc|route)(s|list)$/;

/** `["hall", "north", "stage"]` */
function headingBetween(link: JsonNode): FileEdge["heading"] {
  const [, middle, last] = itemsOf(link);
  const isRoom = last?.type === "scalar" && asNumber(last) === undefined;
  return isRoom && !headingOf(asText(last)) ? headingOf(asText(middle)) : undefined;
}

function endsOf(link: JsonNode): (JsonNode | undefined)[] {
  if (link.type === "array") return [link.items[0], link.items[headingBetween(link) ? 2 : 1]];
  const pair = itemsOf(fieldOf(link, "rooms", "nodes", "between", "connects", "ends"));
  if (pair.length === 2) return pair;
  const source = fieldOf(link, "source", "from") ?? fieldLike(link, SOURCE);
  const target = fieldOf(link, "target", "to") ?? fieldLike(link, TARGET);
  if (source) return [source, target];
  // A table of exits has the room, the direction and where it leads.
  if (target) return [fieldLike(link, /^(room|node|location)(id|name)?$/), target];
  return [fieldLike(link, FIRST_END), fieldLike(link, SECOND_END)];
}

export function isLink(node: JsonNode): boolean {
  return node.type !== "scalar" && endsOf(node).every((end) => idOf(end) !== undefined);
}

/** Cytoscape's flat list has nodes and links side by side. */
function partsOfList(list: JsonNode): NodeLink | null {
  const items = itemsOf(list);
  if (!items.some((item) => item.type === "object" && isLink(item))) return null;
  const hasEnd = (item: JsonNode): boolean =>
    item.type !== "object" || isLink(item) || !!fieldOf(item, "source", "target", "from", "to");
  const nodes = items.filter((item) => !hasEnd(item));
  return {
    nodes: nodes.length > 0 ? { ...list, type: "array", items: nodes } : undefined,
    links: items.filter(hasEnd),
  };
}

/** An adjacency list may have rooms called "nodes" and "links", but lists only ids under them. */
export function nodeLinkIn(root: JsonNode): NodeLink | null {
  if (root.type !== "object") return partsOfList(root);
  const nodes = firstOf(root, "nodes", "vertices", "rooms") ?? fieldLike(root, NODE_LISTS);
  const usual = firstOf(root, "links", "edges");
  const rows = childOf(root, "adjacency");
  const links = usual ?? (nodes && rows) ?? fieldLike(root, LINK_LISTS);
  if (links?.type !== "array") return null;
  const hasRecords = itemsOf(nodes).some(({ type }) => type !== "scalar");
  if (!hasRecords && links.items.some(({ type }) => type === "scalar")) return null;
  const others = root.entries.filter(({ value }) => value !== nodes && value !== links);
  const isAlone = others.every(({ value }) => value.type !== "array");
  if (!usual && links !== rows && !(links.items.length > 0 && links.items.every(isLink)))
    return null;
  if (!hasRecords && !isAlone && !(nodes && links.items.length > 0)) return null;
  return { nodes, links: links === rows ? [] : links.items, rows: itemsOf(rows) };
}

function nameOf(node: JsonNode, id: string): string | undefined {
  const name = asText(fieldOf(node, "name", "label") ?? fieldLike(node, NAME));
  return name === id ? undefined : name || undefined;
}

/** Nodes without ids go by their names, or by their positions where names repeat. */
function readNodeList(nodes: JsonNode[]): Rooms {
  const rooms: Rooms = new Map();
  const ownId = (node: JsonNode): JsonNode | undefined =>
    fieldOf(node, "id", "key") ?? fieldLike(node, /^(room|node|location)(id|key|number)$/);
  const given = nodes.map((node) => idOf(ownId(node) ?? node) ?? idOf(fieldLike(node, ID)));
  const unnamed = nodes.every((node) => node.type === "object" && !ownId(node));
  const byPosition = unnamed && new Set(given).size < given.length;
  for (const [index, node] of nodes.entries()) {
    const position = node.type === "object" ? String(index) : undefined;
    const id = (byPosition ? position : (given[index] ?? position)) ?? refuseId(node);
    if (rooms.has(id)) refuse("duplicate-id", `Two nodes have the id ${quote(id)}.`, node);
    rooms.set(id, nameOf(node, id));
  }
  return rooms;
}

/** From a list or from a table by id. */
export function readNodes(nodes: JsonNode): Rooms {
  if (nodes.type === "array") return readNodeList(nodes.items);
  const nameIn = (node: JsonNode, id: string): string | undefined =>
    node.type === "scalar" && typeof node.value === "string" ? asText(node) : nameOf(node, id);
  return new Map(entriesOf(nodes).map(({ key, value }) => [tidyText(key), nameIn(value, key)]));
}

/** d3 counts nodes from 0, unless it is told to use their ids. */
function countsNodes(ends: (JsonNode | undefined)[], rooms: Rooms): boolean {
  const isPosition = (place = -1): boolean =>
    Number.isInteger(place) && place >= 0 && place < rooms.size;
  return (
    ends.every((end) => isPosition(asNumber(end))) &&
    ends.some((end) => !rooms.has(idOf(end) ?? ""))
  );
}

function edgeOf(from: string, to: string, link: JsonNode, report: Report): FileEdge {
  const about = link.type === "array" ? link.items[2] : link.type === "object" ? link : undefined;
  const heading = headingBetween(link) ?? headingIn(about) ?? headingOf(asText(about));
  const way = wayOf(about) ?? "listed";
  return { from, to, way, heading, weight: weightOf(about, report), at: link };
}

/** `{"from": "hall", "to": ["stage", "office"]}` is two links, unless the list is a node's id. */
function fanOut(link: JsonNode, rooms: Rooms | undefined): (JsonNode | undefined)[][] {
  const [source, target] = endsOf(link);
  const isFan =
    source?.type === "scalar" && target?.type === "array" && !rooms?.has(idOf(target) ?? "");
  return isFan ? target.items.map((item) => [source, item]) : [[source, target]];
}

export function readNodeLink({ nodes, links, rows = [] }: NodeLink, report: Report): GraphFile {
  const listed = nodes && nodes.type !== "scalar" ? readNodes(nodes) : undefined;
  const pairs = links.flatMap((link) => fanOut(link, listed).map((ends) => ({ link, ends })));
  const ends = pairs.flatMap((pair) => pair.ends);
  const ids = [...(listed?.keys() ?? new Set(ends.flatMap((end) => idOf(end) ?? [])))];
  const rooms: Rooms = listed ?? new Map(ids.map((id) => [id, undefined]));
  checkRoomCount(rooms.size, nodes ?? links[0]);
  const names = new Names(ids);
  const byPosition = ends.length > 0 && countsNodes(ends, rooms);
  const roomAt = (end: JsonNode | undefined, link: Span): string => {
    if (!end) refuse("missing-field", 'This link needs "source" and "target".', link);
    const id = (byPosition ? ids[asNumber(end) as number] : idOf(end)) ?? refuseId(end);
    return (
      names.find(id) ??
      refuse("unknown-room", `There is no node ${quote(id)}.`, end, names.hint(id))
    );
  };
  const edges = pairs.map(({ link, ends: both }) => {
    const [from, to] = both.map((end) => roomAt(end, link));
    const third = itemsOf(link)[2];
    if (nodes && !headingBetween(link) && isRoomName(third, rooms)) {
      refuse("wrong-type", "This link has more than two rooms.", link, "List them in pairs.");
    }
    return edgeOf(from, to, link, report);
  });
  for (const [index, row] of rows.entries()) {
    const from = ids[index] ?? refuse("unknown-room", "This row belongs to no node.", row);
    for (const next of itemsOf(row)) edges.push(edgeOf(from, roomAt(next, next), next, report));
  }
  return { kind: "a node-link graph", rooms, edges };
}

function isRoomName(node: JsonNode | undefined, rooms: Rooms): boolean {
  return asNumber(node) === undefined && rooms.has(asText(node) ?? "");
}
