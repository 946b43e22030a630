/** Reads a table from a spreadsheet or from Markdown: links, rooms with their exits, or a matrix. */
import { quote, type Span } from "../../json/diagnostic.ts";
import type { JsonEntry, JsonNode } from "../../json/json-node.ts";
import { fold } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { type GraphFile, refuse } from "../graph-file.ts";
import { headingOf } from "../headings.ts";
import { readAdjacency } from "../shapes/adjacency.ts";
import { kindOfField } from "../shapes/exits.ts";
import { ID, NAME, plainKey } from "../shapes/fields.ts";
import { isLink, readNodeLink } from "../shapes/node-link.ts";
import { readRoomTable } from "../shapes/read-rooms.ts";
import { roomTableIn } from "../shapes/room-table.ts";
import { readMatrix } from "../shapes/rows.ts";
import { isWide, type Row, rowsOf } from "./sheet-rows.ts";

const FORMS =
  'Import reads JSON, Python, JavaScript, DOT, a Mermaid flowchart, or CSV with a header such as "source,target".';
/** A title and notes may stand above the header. */
const LAST_HEADER_ROW = 10;

const isNumber = (cell: string): boolean => /^-?\d+([.,]\d+)?$/.test(cell);

function cellOf({ offset, length }: Span, value: string): JsonNode {
  return { offset, length, type: "scalar", value };
}

function listOfCells(row: Row, cells: string[]): JsonNode {
  return { ...row, type: "array", items: cells.map((cell) => cellOf(row, cell)) };
}

function recordOf(keys: string[], row: Row): JsonNode {
  const entries = row.cells.flatMap((cell, column): JsonEntry[] => {
    const key = keys[column] ?? "";
    const value = /^(weight|cost)$/i.test(key) ? cell.replace(/^(\d+),(\d+)$/, "$1.$2") : cell;
    return cell ? [{ offset: row.offset, length: 1, key, value: cellOf(row, value) }] : [];
  });
  return { ...row, type: "object", entries };
}

/** A name that is typed again in each row comes out as "Hall" and as "hall". */
function withOneSpelling(graph: GraphFile, report: Report): GraphFile {
  if (graph.edges.some(({ from, to }) => from !== to && fold(from) === fold(to))) return graph;
  const firsts = new Map([...graph.rooms.keys()].toReversed().map((id) => [fold(id), id]));
  const spelled = (id: string, at: Span): string => {
    const first = firsts.get(fold(id)) as string;
    if (first !== id && graph.rooms.delete(id)) {
      const message = `${quote(id)} is taken to be the room ${quote(first)}.`;
      report.warn({ code: "respelled-room", message, at });
    }
    return first;
  };
  const edges = graph.edges.map((edge) => ({
    ...edge,
    from: spelled(edge.from, edge.at),
    to: spelled(edge.to, edge.at),
  }));
  return { ...graph, edges };
}

function readLinks(keys: string[], rows: Row[], report: Report): GraphFile {
  const links = rows.map((row) => recordOf(keys, row));
  for (const [index, row] of rows.entries()) {
    const broken = row.cells.slice(0, 2).some((cell) => /[\r\n]/.test(cell));
    if (broken) {
      const message = "A room's name runs over several lines.";
      refuse("bad-syntax", message, row, "Look for a missing quote.");
    }
    if (row.cells.length > keys.length) {
      const message = `This row has ${row.cells.length} cells, where ${keys.length} belong.`;
      refuse("bad-syntax", message, row, "Put a name that holds a comma in double quotes.");
    }
    if (!isLink(links[index])) {
      const message = `This row has ${quote(row.cells.find(Boolean) ?? "")}, but a link needs two rooms.`;
      refuse("missing-field", message, row);
    }
  }
  return withOneSpelling({ ...readNodeLink({ links }, report), kind: "a table" }, report);
}

/** The rooms run along the top and down the side. */
function matrixIn([header, ...rows]: Row[]): GraphFile | null {
  const ids = header.cells.slice(header.cells.length > rows.length ? 1 : 0);
  const isSquare = rows.length > 1 && ids.length === rows.length;
  if (!isSquare || rows.some(({ cells }, room) => fold(cells[0]) !== fold(ids[room]))) return null;
  const names = new Set(header.cells.filter((cell) => cell && !isNumber(cell)));
  if (rows.some(({ cells }) => cells.slice(1).some((cell) => names.has(cell)))) return null;
  const weights = rows.map((row) => {
    const cells = ids.map((_, room) => row.cells[room + 1] ?? "");
    const marked = cells.map((cell) =>
      /^(x|y|yes|true)$/i.test(cell) ? "1" : cell.replace(",", "."),
    );
    const odd = marked.find((cell) => !isNumber(cell) && !/^(|-|n|no|false|inf)$/i.test(cell));
    if (odd) refuse("wrong-type", `A matrix holds numbers, not ${quote(odd)}.`, row);
    return listOfCells(row, marked);
  });
  return readMatrix(weights, ids);
}

/** "a,b" and "start,end" may as well be a first link. */
function headsLinks(header: Row, rows: Row[]): boolean {
  const keys = header.cells;
  if (!isLink(recordOf(keys, header))) return false;
  if (keys.some((key) => /^(source|from|weight|cost)/i.test(key))) return true;
  const ends = keys.slice(0, 2);
  const recurs = rows.some(({ cells }) => cells.some((cell) => cell && ends.includes(cell)));
  return !recurs && ends.every((key) => key.length !== 1);
}

function readUnderHeader([header, ...rows]: Row[], report: Report): GraphFile | null {
  const keys = header.cells;
  const matrix = matrixIn([header, ...rows]);
  if (matrix || rows.length === 0) return matrix;
  const namesRoom = keys.some((key) => ID.test(plainKey(key)) || NAME.test(plainKey(key)));
  const hasExits = keys.some((key) => kindOfField(key) !== "other");
  const isLinks = headsLinks(header, rows);
  const hasLists = keys.some((key) => kindOfField(key) === "exits" && /s$|list/i.test(key));
  if (isLinks && !(namesRoom && hasLists && !keys.some((key) => /^(source|from)/i.test(key)))) {
    return readLinks(keys, rows, report);
  }
  if (!namesRoom || !hasExits) return null;
  const repeatsRooms = new Set(rows.map(({ cells }) => cells[0])).size < rows.length;
  if (keys.length === 2 && repeatsRooms) return readLinks(["from", "to"], rows, report);
  // "room,neighbors" may have each neighbor in a cell of its own.
  const last = keys.length - 1;
  const items = rows.map((row) =>
    recordOf(keys, {
      ...row,
      cells: [...row.cells.slice(0, last), row.cells.slice(last).join(";")],
    }),
  );
  const table = roomTableIn({ ...header, type: "array", items });
  return table && { ...readRoomTable(table, report), kind: "a table" };
}

/** What each column holds, going by its cells. Null if they are no plain list of links. */
function keysByContent(rows: Row[]): string[] | null {
  const all = (column: number, fits: (cell: string) => unknown): boolean =>
    rows.every(({ cells }) => !cells[column] || fits(cells[column]));
  if (!rows.every((row) => isWide(row) && row.cells.length <= 3)) return null;
  if (rows.every(({ cells }) => cells.length === 2)) return ["from", "to"];
  if (all(2, isNumber) && !all(0, isNumber)) return ["from", "to", "weight"];
  if (all(1, headingOf)) return ["from", "direction", "to"];
  return all(2, headingOf) ? ["from", "to", "direction"] : null;
}

function readWithoutHeader(all: Row[], report: Report): GraphFile {
  const [first, ...others] = all;
  const later = new Set(others.flatMap(({ cells }) => cells));
  const hasHeader = !first.cells.some((cell) => later.has(cell) || isNumber(cell));
  const rows = hasHeader ? others : all;
  const firsts = new Set(rows.map(({ cells }) => cells[0]));
  const cells = rows.flatMap((row) => row.cells.slice(1).filter(Boolean));
  // Links join their rooms up, which names that merely stand side by side do not.
  const pairs = new Set(rows.map((row) => row.cells.slice(0, 2).join("\n"))).size;
  const names = new Set(rows.flatMap((row) => row.cells.slice(0, 2))).size;
  const joins = names < 2 * pairs && names <= pairs + 2;
  const isProse = rows.some((row) =>
    row.cells.some((cell) => /:( |$)|->|--|[={}[\]]|^[-#%]+$/.test(cell)),
  );
  const keys = keysByContent(rows);
  const isAdjacency =
    firsts.size === rows.length &&
    cells.filter((cell) => firsts.has(cell)).length > cells.length / 2;
  const isGrid = all.every((row) => row.cells.length === 3 && row.cells.every(isNumber));
  if (isProse || isGrid || !(keys ? joins || keys[1] === "direction" : isAdjacency)) {
    const message = `This is no graph in a known form: it begins ${quote(first.cells.join(" "))}.`;
    refuse("not-a-graph", message, first, FORMS);
  }
  if (hasHeader) {
    const message = `The first row, ${quote(first.cells.join(", "))}, is taken for a header.`;
    const hint = 'If it is a link, put "source,target" above it.';
    report.warn({ code: "unknown-header", message, hint, at: first });
  }
  if (keys) return readLinks(keys, rows, report);
  const entries = rows.map((row) => {
    const value = listOfCells(row, row.cells.slice(1).filter(Boolean));
    return { offset: row.offset, length: 1, key: row.cells[0], value };
  });
  return readAdjacency(entries, report);
}

export function readCsv(text: string, report: Report): GraphFile {
  const rows = rowsOf(text);
  const start = rows.findIndex(isWide);
  if (start < 0) refuse("not-a-graph", "This is no graph in a known form.", rows[0], FORMS);
  for (let top = start; top < Math.min(rows.length, start + LAST_HEADER_ROW); top++) {
    // A row that shares a room with the rest is a link, so no header can come after it.
    const below = new Set(rows.slice(top + 1).flatMap(({ cells }) => cells));
    const isData = isWide(rows[top]) && rows[top].cells.some((cell) => cell && below.has(cell));
    const graph =
      isData && top > start
        ? matrixIn(rows.slice(top))
        : isWide(rows[top]) && readUnderHeader(rows.slice(top), report);
    if (graph) return graph;
    if (isData) break;
  }
  return readWithoutHeader(rows.slice(start), report);
}
