/** Reads `{"hall": ["stage", "office"]}`, with or without weights. */
import { quote, type Span } from "../../json/diagnostic.ts";
import { isNull, type JsonEntry, type JsonNode } from "../../json/json-node.ts";
import { Names, tidyText } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { asFlag, asNumber } from "../../json/scalars.ts";
import { FORMS, type GraphFile, idOf, isPastLimit, refuseId, weightOf } from "./graph-parts.ts";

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

/** A list of ids or of [id, weight], a table of weights, one id, or null. */
function neighborsIn(room: string, node: JsonNode): Neighbor[] {
  if (node.type === "object") return neighborsInTable(room, node.entries);
  if (node.type === "scalar") return node.value === null ? [] : [{ id: idOf(node), at: node }];
  return node.items.map((item) => {
    if (item.type === "scalar") return { id: idOf(item), at: item };
    if (item.type === "object") return { id: idOf(item), about: item, at: item };
    const [id, about, ...more] = item.items;
    return { id: more.length > 0 ? undefined : idOf(id), about, at: item };
  });
}

/** Anything else holds further rooms, as in `{"north": "hall"}`, which would be lost. */
function describesLink(about: JsonNode): boolean {
  if (about.type === "object") return true;
  return isNull(about) || asNumber(about) !== undefined || asFlag(about) !== undefined;
}

function refuseNesting(id: string, at: Span, report: Report): void {
  const message = `${quote(id)} stands where a neighbor belongs, but what comes with it is no weight.`;
  report.error({ code: "wrong-type", message, hint: FORMS, at });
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
  const graph: GraphFile = { kind: "an adjacency list", directed: false, rooms, edges: [] };
  const listed = new Names(rooms.keys());
  for (const entry of entries) {
    const from = tidyText(entry.key);
    if (from === "") refuseId(entry, report);
    for (const { id, about, at } of neighborsIn(from, entry.value)) {
      if (isPastLimit(rooms.size, at, report)) return graph;
      if (!id) {
        refuseId(at, report);
      } else if (about && !describesLink(about)) {
        refuseNesting(id, at, report);
      } else {
        const to = listedAs(id, from, listed, at, report);
        rooms.set(to, undefined);
        graph.edges.push({ from, to, weight: weightOf(about, report), at });
      }
    }
  }
  if (entries.length > 0) isPastLimit(rooms.size, entries[0], report);
  return graph;
}
