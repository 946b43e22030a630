/** Finds the graph in a file's data, however deep it lies, and hands it to the reader of its shape. */
import { listOf, quote } from "../../json/diagnostic.ts";
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import type { Report } from "../../json/report.ts";
import { asFlag, asText } from "../../json/scalars.ts";
import { amount } from "../../json/shape.ts";
import { checkRoomCount, type GraphFile, refuse, type Way } from "../graph-file.ts";
import { headingOf, wordsOf } from "../headings.ts";
import { countListedNeighbors, readAdjacency } from "./adjacency.ts";
import { PLACE_IN_ROW } from "./exits.ts";
import { entriesOf, fieldLike, firstOf, FORMS, idOf } from "./fields.ts";
import { isMap } from "./is-map.ts";
import { nodeLinkIn, readNodeLink, readNodes } from "./node-link.ts";
import { readRoomTable } from "./read-rooms.ts";
import { type RoomTable, roomTableIn } from "./room-table.ts";
import { isMatrix, readMatrix, readRows } from "./rows.ts";

interface Place {
  node: JsonNode;
  /** The key that it stands under. */
  key: string;
  /** What it stands in, the nearest first. */
  around: JsonNode[];
}

interface Candidate extends Place {
  /** Its links lead to its own rooms. Otherwise it only has the shape, and is a last resort. */
  sure: boolean;
  /** Its own fields, such as "name" and "directed", are no rooms. */
  hasHeader?: boolean;
  read: (report: Report) => GraphFile;
}

const GRAPH_WORD =
  /^(graph|adjacency|adjacent|adj|elements|rooms?|map|exits|connections|neighbou?rs|links|edges|matrix|locations|world|building|dungeon|layout)$/;
const DEEPEST = 6;
/** No file keeps its one graph among more tables than this. */
const MOST_PLACES = 5000;
/** Many times what the most rooms and links take. */
const MOST_TABLES = 40_000;

function isNamedAsGraph({ key }: Place): boolean {
  return wordsOf(key).some((word) => GRAPH_WORD.test(word));
}

/** d3's hierarchy and networkx's `tree_data` would pass for a room called "children". */
function isTree(root: JsonNode): boolean {
  return idOf(root) !== undefined && itemsOf(childOf(root, "children"))[0]?.type === "object";
}

function roomsBeside({ node, around }: Place): JsonNode | undefined {
  const rooms = fieldLike(around[0], /^(rooms|nodes|cameras|locations|(room)?(names|labels))$/);
  return rooms === node || rooms?.type === "scalar" ? undefined : rooms;
}

/** Takes names, and rooms that have no link, from a list of rooms that stands beside the links. */
function withRoomsBeside(graph: GraphFile, place: Place): GraphFile {
  const beside = roomsBeside(place);
  if (!beside) return graph;
  const rooms = readNodes(beside);
  const ids = [...graph.rooms.keys()];
  if (ids.every((id) => rooms.has(id))) {
    checkRoomCount(rooms.size, beside);
    for (const [id, name] of rooms) graph.rooms.set(id, graph.rooms.get(id) ?? name);
  } else if (rooms.size === ids.length && ids.every((id, room) => id === `${room}`)) {
    for (const [room, [id, name]] of [...rooms].entries()) graph.rooms.set(ids[room], name ?? id);
  }
  return graph;
}

function listAt(place: Place, rows: JsonNode[]): Candidate | null {
  if (rows.length === 0 || rows.some(({ type }) => type !== "array")) return null;
  if (place.around.length > 0 && !isNamedAsGraph(place) && !isMatrix(rows)) return null;
  const read = (report: Report): GraphFile => withRoomsBeside(readRows(rows, report), place);
  return { ...place, sure: false, read };
}

/** Some files fit both a table of rooms and an adjacency list, in which `listed` neighbors are rooms. */
function outweighs({ found, rows, read }: RoomTable, listed: number): boolean {
  const keys = new Set(rows.map(({ key }) => key));
  // `["Hall", [1, 2]]` is a name and its neighbors, unless "Hall" is a neighbor itself.
  const areNamed = rows.every(({ name }) => name && !keys.has(name));
  const byPlace = read.some(({ key }) => key.startsWith(PLACE_IN_ROW));
  if (found > 0) return byPlace ? areNamed : found > listed;
  const hasTexts = read.some(({ exits }) => exits.some(({ to }) => to && Number.isNaN(Number(to))));
  const isTable = rows.some(({ node }) => node.type === "object");
  return listed === 0 && isTable && (hasTexts || rows[0].key === undefined);
}

/** Beside a list of links, the rooms may have exits that it lacks. */
function warnOfOwnExits(graph: GraphFile, nodes: JsonNode, report: Report): void {
  const table = roomTableIn(nodes);
  if (!table) return;
  const ids = [...graph.rooms.keys()];
  const linked = new Set(
    graph.edges.flatMap(({ from, to }) => [`${from}\n${to}`, `${to}\n${from}`]),
  );
  for (const { key, exits } of table.read.filter(({ kind }) => kind !== "other")) {
    const lost = exits.find(({ row, to }) => {
      const other = table.find(to) ?? row;
      return other !== row && !linked.has(`${ids[row]}\n${ids[other]}`);
    });
    const message = `Only the list of links is read, and it lacks this exit in ${quote(key)}.`;
    if (lost) report.warn({ code: "unread-field", message, at: lost.at });
  }
}

function candidateAt(place: Place): Candidate | null {
  const { node } = place;
  const parts = nodeLinkIn(node);
  const rows = parts?.rows ?? [];
  if (parts && parts.links.length === 0 && isMatrix(rows)) {
    const ids = (): string[] | undefined => parts.nodes && [...readNodes(parts.nodes).keys()];
    const read = (): GraphFile =>
      ids()?.length === rows.length
        ? readMatrix(rows, ids())
        : refuse("not-a-graph", "The matrix needs one row for each node.", rows[0]);
    return { ...place, sure: true, hasHeader: true, read };
  }
  if (parts) {
    const read = (report: Report): GraphFile => {
      const graph = readNodeLink(parts, report);
      if (parts.nodes) warnOfOwnExits(graph, parts.nodes, report);
      return graph;
    };
    return { ...place, sure: parts.links.length + rows.length > 0, hasHeader: true, read };
  }
  const entries = entriesOf(node);
  // `{"north": "south", "south": "north"}` is a table of opposites.
  const areOpposites = entries.every(
    ({ key, value }) => headingOf(key) && headingOf(asText(value)),
  );
  const listed = areOpposites && place.around.length > 0 ? 0 : countListedNeighbors(entries);
  const table = roomTableIn(node);
  if (table && outweighs(table, listed)) {
    const read = (report: Report): GraphFile =>
      withRoomsBeside(readRoomTable(table, report), place);
    return { ...place, sure: table.found > 0, read };
  }
  if (node.type !== "object") return listAt(place, itemsOf(node));
  const read = (report: Report): GraphFile =>
    withRoomsBeside(readAdjacency(entries, report), place);
  return { ...place, sure: listed > 0, read };
}

function placesIn({ node, key, around }: Place): Place[] {
  const inner = [
    ...entriesOf(node).map((entry) => ({ node: entry.value, key: entry.key })),
    ...itemsOf(node).map((item, index) => ({ node: item, key: `${key}[${index}]` })),
  ];
  const within = [node, ...around];
  return inner.flatMap((each) => (each.node.type === "scalar" ? [] : { ...each, around: within }));
}

/** From the top down, and not inside a graph that it is sure of. */
function candidatesFrom(top: Place[]): Candidate[] {
  const found: Candidate[] = [];
  const queue = top.slice(0, MOST_PLACES);
  for (const place of queue) {
    const candidate = candidateAt(place);
    if (candidate) found.push(candidate);
    if (candidate?.sure || place.around.length >= DEEPEST) continue;
    queue.push(...placesIn(place).slice(0, MOST_PLACES - queue.length));
  }
  return found;
}

/** What is no sure graph must be the whole file, or stand under a name such as "graph". */
function lastResort(candidates: Candidate[], root: JsonNode): Candidate | undefined {
  const isAlone = ({ node, around }: Place): boolean =>
    entriesOf(around[0]).every(({ value }) => value === node || value.type === "scalar");
  const isWeights = ({ node, key }: Place): boolean =>
    !/^(graph|adjacency|elements)$/i.test(key) &&
    entriesOf(node).some(({ value }) => value.type === "scalar" && typeof value.value === "number");
  const whole = candidates.find(({ node }) => node === root);
  const inner = candidates.filter(
    (each) =>
      each.around.length === 1 &&
      (isNamedAsGraph(each) || (!whole && isAlone(each))) &&
      !isWeights(each) &&
      (!whole ||
        isAlone(each) ||
        each.node.type === "array" ||
        roomsBeside(each) ||
        /^rooms$/i.test(each.key)),
  );
  // `{"map": [["hall", 2]], "hall": […]}` would have been sure, so this is no room called "map".
  return inner.find((each) => roomsBeside(each)) ?? (inner.length === 1 ? inner[0] : whole);
}

function choose(candidates: Candidate[], root: JsonNode, report: Report): Candidate | undefined {
  const sure = candidates.filter((candidate) => candidate.sure);
  if (sure.length < 2) return sure[0] ?? lastResort(candidates, root);
  const named = sure.filter(isNamedAsGraph);
  const labelOf = ({ key, node }: Place): string =>
    `${key ? quote(key) : "one"} on line ${report.lineOf(node)}`;
  if (named.length !== 1) {
    const rivals = named.length > 0 ? named : sure;
    const some = listOf(rivals.slice(0, 3).map(labelOf), "and");
    const message = `The file holds ${rivals.length} graphs${rivals.length > 3 ? ", among them" : ":"} ${some}.`;
    refuse("several-graphs", message, { ...rivals[1].node, length: 1 }, "Import one at a time.");
  }
  const other = sure.find((candidate) => candidate !== named[0]) as Candidate;
  const message = `Only ${quote(named[0].key)} is read, though ${labelOf(other)} may be a graph too.`;
  report.warn({ code: "several-graphs", message, at: { ...other.node, length: 1 } });
  return named[0];
}

function withHeader(graph: GraphFile, { node, around, hasHeader }: Candidate): GraphFile {
  const headers = hasHeader ? [node, childOf(node, "graph"), ...around] : around;
  const header = (...fields: string[]): JsonNode | undefined =>
    headers.map((each) => firstOf(each, ...fields)).find(Boolean);
  // In graphology's default, a mixed graph, a link is directed unless it says otherwise.
  const type = asText(childOf(header("options"), "type")) ?? "";
  const byType = /^(directed|mixed)$/.test(type) ? true : type === "undirected" ? false : undefined;
  const directed = asFlag(header("directed")) ?? byType;
  const usual: Way = directed === undefined ? "listed" : directed ? "one" : "both";
  const edges = graph.edges.map((edge) => (edge.way === "listed" ? { ...edge, way: usual } : edge));
  return { ...graph, edges, name: asText(header("name", "title")) };
}

function checkSize(root: JsonNode): void {
  const tables = [root];
  for (const table of tables) {
    for (const inner of [...itemsOf(table), ...entriesOf(table).map(({ value }) => value)]) {
      if (inner.type === "scalar" || tables.push(inner) <= MOST_TABLES) continue;
      const message = `The file is past the limit of ${amount(MOST_TABLES)} lists and tables.`;
      refuse("limit", message, { ...inner, length: 1 });
    }
  }
}

export interface FoundGraph {
  graph: GraphFile;
  /** Where it was read from. */
  node: JsonNode;
  key: string;
}

/**
 * With `variables`, the root is a program's variables by name, which together are never an
 * adjacency list. Null if there is nothing like a graph.
 */
export function findGraph(root: JsonNode, report: Report, variables = false): FoundGraph | null {
  checkSize(root);
  const top: Place = { node: root, key: "", around: [] };
  if ([top, ...(variables ? placesIn(top) : [])].some(({ node }) => isMap(node))) {
    refuse(
      "not-a-graph",
      "This is already a map.",
      undefined,
      "Open or play it as it is, in JSON.",
    );
  }
  if (isTree(root)) {
    refuse("not-a-graph", "This is a nested tree, not a list of links.", undefined, FORMS);
  }
  const isGraph = !variables || nodeLinkIn(root) || (roomTableIn(root)?.found ?? 0) > 1;
  const chosen = choose(candidatesFrom(isGraph ? [top] : placesIn(top)), root, report);
  return chosen ? { ...chosen, graph: withHeader(chosen.read(report), chosen) } : null;
}
