/** Reads `{"hall": ["stage", "office"]}`, with or without weights. */
import { listOf, quote, type Span } from "../../json/diagnostic.ts";
import { isNull, itemsOf, type JsonEntry, type JsonNode } from "../../json/json-node.ts";
import { Names, tidyText } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { asFlag, asNumber } from "../../json/scalars.ts";
import { addRoom, checkRoomCount, type GraphFile, refuse } from "../graph-file.ts";
import {
  ATTRIBUTE,
  entriesOf,
  fieldOf,
  FORMS,
  idOf,
  plainKey,
  refuseId,
  weightOf,
} from "./fields.ts";

interface Neighbor {
  id: string | undefined;
  /** What the file says of the link. */
  about?: JsonNode;
  at: Span;
}

/** A table of weights. A row of a matrix has 0 for its own room, and wherever there is no link. */
function neighborsInTable(room: string, entries: JsonEntry[]): Neighbor[] {
  const isZero = ({ value }: JsonEntry): boolean => asNumber(value) === 0;
  const inMatrix = entries.some((entry) => tidyText(entry.key) === room && isZero(entry));
  return entries
    .filter((entry) => asFlag(entry.value) !== false && !(inMatrix && isZero(entry)))
    .map(({ key, value, ...at }) => ({ id: tidyText(key), about: value, at }));
}

/** One id, or several as in "stage, office". */
function neighborsInText(at: JsonNode, listed: Names): Neighbor[] {
  const id = idOf(at);
  const isListed = (name: string): boolean => listed.find(name) !== null;
  const parts = id === undefined || isListed(id) ? [] : id.split(/[,;]/).map(tidyText);
  return (parts.length > 0 && parts.every(isListed) ? parts : [id]).map((each) => ({
    id: each,
    at,
  }));
}

/** A list of ids or of [id, weight], a table of weights, one id, or null. */
function neighborsIn(room: string, node: JsonNode, listed: Names): Neighbor[] {
  if (node.type === "object") return neighborsInTable(room, node.entries);
  if (node.type === "scalar") return node.value === null ? [] : neighborsInText(node, listed);
  // A list with a place for each direction has -1 where there is no exit.
  const items = node.items.filter((item) => asNumber(item) !== -1 || listed.find("-1") !== null);
  return items.map((item) => {
    if (item.type === "scalar") return { id: idOf(item), at: item };
    if (item.type === "object") return { id: idOf(item), about: item, at: item };
    // Where rooms are named by tuples, (0, 1) is a room and not room 0 with a weight.
    if (listed.find(idOf(item) ?? "") !== null) return { id: idOf(item), at: item };
    const [id, about, ...more] = item.items;
    return { id: more.length > 0 ? undefined : idOf(id), about, at: item };
  });
}

/** Anything else holds further rooms, which would be lost. */
function describesLink(about: JsonNode): boolean {
  if (about.type === "object") return true;
  return isNull(about) || asNumber(about) !== undefined || asFlag(about) !== undefined;
}

function roomsListed(entries: JsonEntry[]): Names {
  return new Names(entries.map(({ key }) => tidyText(key)));
}

/** How many neighbors have an entry of their own, which a table of anything else lacks. */
export function countListedNeighbors(entries: JsonEntry[]): number {
  const listed = roomsListed(entries);
  let count = 0;
  for (const { key, value } of entries) {
    for (const { id, about } of neighborsIn(tidyText(key), value, listed)) {
      const room = id && (!about || describesLink(about)) ? listed.find(id) : null;
      if (room !== null && room !== tidyText(key)) count++;
    }
  }
  return count;
}

/** A table of positions or of descriptions has the shape of an adjacency list too. */
function checkNeighborsAreRooms({ edges }: GraphFile, listed: Names, report: Report): void {
  const rooms = new Set(edges.map(({ from }) => from));
  if (rooms.size < 2 || edges.some(({ to }) => listed.find(to) !== null)) return;
  const neighbors = [...new Set(edges.map(({ to }) => to))];
  const some = listOf(neighbors.slice(0, 3).map(quote), "and");
  const isNumber = (id: string): boolean => !Number.isNaN(Number(id));
  if (
    neighbors.some((id) => ATTRIBUTE.test(plainKey(id)) && id.length > 1) ||
    neighbors.every((id) => ATTRIBUTE.test(plainKey(id))) ||
    (neighbors.every(isNumber) && ![...rooms].some(isNumber))
  ) {
    const message = `The entries hold ${some}, but none names another entry as its neighbor.`;
    refuse("not-a-graph", message, edges[0].at, FORMS);
  }
  if (neighbors.length === 1) return;
  const message = `No neighbor has an entry of its own. Check that ${some} are rooms.`;
  report.warn({ code: "unlisted-room", message, at: edges[0].at });
}

function listedAs(id: string, from: string, listed: Names, at: Span, report: Report): string {
  const alike = listed.find(id);
  if (alike === null || alike === from || alike === id) return id;
  const message = `${quote(id)} is taken to be the room ${quote(alike)}.`;
  report.warn({ code: "respelled-room", message, hint: "List it too, if it is another.", at });
  return alike;
}

export function readAdjacency(entries: JsonEntry[], report: Report): GraphFile {
  const rooms: GraphFile["rooms"] = new Map(entries.map(({ key }) => [tidyText(key), undefined]));
  const graph: GraphFile = { kind: "an adjacency list", rooms, edges: [], listsByRoom: true };
  const listed = roomsListed(entries);
  const isRecord = ({ value }: JsonEntry): boolean => {
    const [first, ...others] = itemsOf(value);
    const isNamed = first?.type === "scalar" && listed.find(idOf(first) ?? "") === null;
    return isNamed && others.some(({ type }) => type !== "scalar");
  };
  if (entries.length > 1 && entries.every(isRecord)) {
    const message = "Each entry has a name and a list, but the lists are not clearly exits.";
    refuse("not-a-graph", message, entries[0], FORMS);
  }
  for (const entry of entries) {
    const from = tidyText(entry.key);
    if (from === "") refuseId(entry);
    checkRoomCount(rooms.size, entry);
    for (const { id, about, at } of neighborsIn(from, entry.value, listed)) {
      if (!id) refuseId(at);
      const holdsTables = entriesOf(about).some(({ value }) => value.type === "object");
      if (
        about &&
        (!describesLink(about) ||
          (holdsTables && listed.find(id) === null && !fieldOf(about, "id", "cost", "weight")))
      ) {
        const message = `${quote(id)} stands where a neighbor belongs, but what comes with it is no weight.`;
        refuse("wrong-type", message, at, FORMS);
      }
      const to = listedAs(id, from, listed, at, report);
      addRoom(graph, to, at);
      graph.edges.push({ from, to, way: "listed", weight: weightOf(about, report), at });
    }
  }
  checkNeighborsAreRooms(graph, listed, report);
  return graph;
}
