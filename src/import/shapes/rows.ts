/** Reads a list of lists: a matrix, pairs of rooms, or each room's neighbors by position. */
import { itemsOf, type JsonNode } from "../../json/json-node.ts";
import type { Report } from "../../json/report.ts";
import { asFlag, asNumber, asText } from "../../json/scalars.ts";
import { checkRoomCount, type GraphFile, refuse } from "../graph-file.ts";
import { headingOf } from "../headings.ts";
import { readAdjacency } from "./adjacency.ts";
import { idOf } from "./fields.ts";
import { isLink, readNodeLink } from "./node-link.ts";

function cellValue(cell: JsonNode): number | undefined {
  const flag = asFlag(cell);
  return flag === undefined ? asNumber(cell) : Number(flag);
}

/** Square, with 0 from each room to itself. */
export function isMatrix(rows: JsonNode[]): boolean {
  return (
    rows.length > 1 &&
    rows.every((row, room) => {
      const cells = itemsOf(row).map(cellValue);
      return cells.length === rows.length && cells[room] === 0 && !cells.includes(undefined);
    })
  );
}

export function readMatrix(rows: JsonNode[], ids = rows.map((_, room) => `${room}`)): GraphFile {
  checkRoomCount(rows.length, rows[0]);
  const edges = rows.flatMap((row, room) =>
    itemsOf(row).flatMap((at, other) => {
      const weight = cellValue(at) ?? 0;
      const edge = { from: ids[room], to: ids[other], way: "listed" as const, weight, at };
      return weight > 0 && Number.isFinite(weight) ? [edge] : [];
    }),
  );
  const rooms = new Map(ids.map((id) => [id, undefined]));
  return { kind: "a matrix", rooms, edges, listsByRoom: true };
}

/** Row 3 lists 5 and row 5 lists 3, throughout. Pairs of rooms would not do that by chance. */
function isMutual(rows: JsonNode[]): boolean {
  const lists = rows.map((row) => new Set(itemsOf(row).map(asNumber)));
  return lists.every((list, room) =>
    [...list].every((other = -1) => other !== room && lists[other]?.has(room)),
  );
}

/** Two rooms, with or without a weight, a direction or a table of fields. */
function isPair(row: JsonNode): boolean {
  const items = itemsOf(row);
  if (items.length === 2) return isLink(row);
  if (items.length !== 3 || !isLink(row)) return false;
  if (items[2].type === "object" || asNumber(items[2]) !== undefined) return true;
  return items.slice(1).some((item) => headingOf(asText(item)));
}

/** `[["hall", ["stage", "office"]], …]`, as a Map is made. */
function isEntry(row: JsonNode): boolean {
  const items = itemsOf(row);
  return items.length === 2 && items[0].type === "scalar" && items[1].type !== "scalar";
}

export function readRows(rows: JsonNode[], report: Report): GraphFile {
  if (isMatrix(rows)) return readMatrix(rows);
  if (rows.every(isEntry)) {
    const entries = rows
      .map(itemsOf)
      .map(([key, value]) => ({ ...key, key: idOf(key) ?? "", value }));
    return readAdjacency(entries, report);
  }
  const byPosition = rows.map((value, room) => ({ ...value, key: `${room}`, value }));
  if (isMutual(rows)) return readAdjacency(byPosition, report);
  const isNumbers = rows.every((row) => itemsOf(row).every((item) => asNumber(item) !== undefined));
  const isEven = rows.every((row) => itemsOf(row).length === itemsOf(rows[0]).length);
  if (rows.every(isPair) && (isEven || !isNumbers)) {
    return { ...readNodeLink({ links: rows }, report), kind: "a list of links" };
  }
  const isRoom = (item: JsonNode): boolean => rows[asNumber(item) ?? -1] !== undefined;
  if (!isEven && rows.every((row) => itemsOf(row).every(isRoom))) {
    return readAdjacency(byPosition, report);
  }
  const message = "These rows are neither pairs of rooms, a matrix nor each room's neighbors.";
  const hint = "A matrix is square, with 0 from each room to itself. Rooms are counted from 0.";
  return refuse("not-a-graph", message, rows.find((row) => !isPair(row)) ?? rows[0], hint);
}
