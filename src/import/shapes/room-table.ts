/** Reads rooms that each hold their own exits, from a table by id or from a list. */
import { listOf, quote, type Span } from "../../json/diagnostic.ts";
import { itemsOf, type JsonNode } from "../../json/json-node.ts";
import { Names, tidyText } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { asNumber, asText } from "../../json/scalars.ts";
import { addEdge, addRoom, checkRoomCount, type GraphFile, refuse } from "../graph-file.ts";
import { headingOf } from "../headings.ts";
import { type Exit, type ExitField, exitFieldsOf } from "./exits.ts";
import { fieldLike, fieldOf, ID, idOf, NAME, refuseId, wayOf, weightOf } from "./fields.ts";

interface Row {
  key?: string;
  id?: string;
  name?: string;
  node: JsonNode;
  at: Span;
}

/** One field, through all the rooms. */
interface Column extends Pick<ExitField, "key" | "kind"> {
  exits: (Exit & { row: number })[];
  /** How many lead to another room of the table. */
  found: number;
}

export interface RoomTable {
  rows: Row[];
  /** What the exits call each room. */
  ids: (string | undefined)[];
  /** The row that an exit means. */
  find: (id: string | undefined) => number | undefined;
  /** The fields that are read as exits, and those that may be exits too. */
  read: Column[];
  passedOver: Column[];
  found: number;
  choice?: string;
}

const LONGEST_NAME = 60;

function rowOf(node: JsonNode, at: Span, key?: string): Row {
  const id = idOf(fieldOf(node, "id") ?? fieldLike(node, ID));
  const given = fieldOf(node, "name", "title", "label") ?? fieldLike(node, NAME);
  // `Room("Hall", "A long hall.", {…})`
  const first = itemsOf(node).find(
    (item) => item.type === "scalar" && asNumber(item) === undefined,
  );
  const name = given ?? (first && first.length <= LONGEST_NAME ? first : undefined);
  return { key, id, name: asText(name) || undefined, node, at };
}

function rowsOf(table: JsonNode): Row[] {
  if (table.type !== "object") {
    return itemsOf(table).flatMap((item) => (item.type === "scalar" ? [] : rowOf(item, item)));
  }
  // A title or the first room's id may stand among the rooms.
  return table.entries.flatMap(({ key, value, ...at }) =>
    value.type === "scalar" && value.value !== null ? [] : rowOf(value, at, tidyText(key)),
  );
}

function finderOf(...spellings: (string | undefined)[][]): RoomTable["find"] {
  const indexes = spellings.map((ids) => {
    const rows = new Map<string, number | undefined>();
    for (const [row, id] of ids.entries()) if (id) rows.set(id, rows.has(id) ? undefined : row);
    return { rows, names: new Names(rows.keys()) };
  });
  const known = new Map<string, number | undefined>();
  return (id = "") => {
    if (!known.has(id)) {
      const found = indexes.map(({ rows, names }) => rows.get(names.find(id) ?? ""));
      known.set(
        id,
        found.find((row) => row !== undefined),
      );
    }
    return known.get(id);
  };
}

function columnsOf(rows: Row[], find: RoomTable["find"]): Column[] {
  const columns = new Map<string, Column>();
  for (const [row, { node }] of rows.entries()) {
    for (const { key, kind, exits } of exitFieldsOf(node, (id) => find(id) !== undefined)) {
      const column = columns.get(key) ?? { key, kind, exits: [], found: 0 };
      columns.set(key, column);
      for (const exit of exits) {
        column.exits.push({ ...exit, row });
        if ((find(exit.to) ?? row) !== row) column.found++;
      }
    }
  }
  return [...columns.values()].filter(({ exits }) => exits.length > 0);
}

function countMutual(columns: Column[], find: RoomTable["find"]): number {
  const pairs = columns.flatMap(({ exits }) => exits.map(({ row, to }) => [row, find(to)]));
  const listed = new Set(pairs.map((pair) => pair.join()));
  return pairs.filter(([from, to]) => from !== to && listed.has([to, from].join())).length;
}

/** Fields with other names hold exits if they name rooms. Numbers must also lead back. */
function likelyExits(columns: Column[], find: RoomTable["find"]): Column[] {
  const namesRooms = ({ exits, found }: Column): boolean =>
    found > 0 && exits.filter(({ to }) => find(to) !== undefined).length >= 0.75 * exits.length;
  const likely = columns.filter((column) => column.kind === "other" && namesRooms(column));
  const exits = likely.flatMap((column) => column.exits);
  const isNumbered = exits.some(({ to }) => !Number.isNaN(Number(to)));
  return !isNumbered || countMutual(likely, find) >= exits.length / 2 ? likely : [];
}

function tableBy(rows: Row[], ids: RoomTable["ids"], choice?: string): RoomTable {
  const names = rows.map(({ name }) => name);
  const find = finderOf(ids, choice ? [] : rows.map(({ id }) => id), names);
  const columns = columnsOf(rows, find);
  const headings = columns.filter(({ kind }) => kind === "heading");
  const lists = columns.filter(({ kind, found }) => kind === "exits" && found > 0);
  // "top": 40 and "w": 200 place a box, but "north": "hal" is an exit with a typo.
  const areExits = headings.filter(
    ({ exits, found }) =>
      found > 0 ||
      (lists.length === 0 && headings.some((other) => other.found > 0)) ||
      exits.every(({ to }) => to && Number.isNaN(Number(to))),
  );
  const likely = likelyExits(columns, find);
  const named = [...areExits, ...lists];
  // A label such as "ladder" may stand among the directions.
  const extra = lists.length > 0 ? [] : likely;
  const read = columns.filter((column) => named.includes(column) || extra.includes(column));
  const unfound = columns.filter(({ kind }) => kind === "exits");
  return {
    rows,
    ids,
    find,
    read: read.length > 0 ? read : unfound.slice(0, 1),
    passedOver: lists.length > 0 ? likely : [],
    found: read.reduce((sum, column) => sum + column.found, 0),
    choice,
  };
}

/** Exits name rooms by key, id, name or position: the reading in which most lead somewhere wins. */
export function roomTableIn(node: JsonNode): RoomTable | null {
  const rows = rowsOf(node);
  if (!rows.some((row) => row.node.type === "object" || itemsOf(row.node).some(isObject)))
    return null;
  const readings = [
    tableBy(
      rows,
      rows.map(({ key, id, name }) => key ?? id ?? name),
    ),
  ];
  if (node.type === "array" && rows.every(({ id }) => Number.isNaN(Number(id)))) {
    const places = rows.map((row) => node.items.indexOf(row.node));
    for (const first of [0, 1]) {
      const choice = `The exits' numbers count the rooms in their order, from ${first}.`;
      readings.push(
        tableBy(
          rows,
          places.map((place) => `${place + first}`),
          choice,
        ),
      );
    }
  }
  const merit = ({ found, read, find }: RoomTable): number => found + countMutual(read, find);
  const [best] = readings.toSorted((a, b) => merit(b) - merit(a));
  return best.read.length > 0 ? best : null;
}

function isObject(node: JsonNode): boolean {
  return node.type === "object";
}

/** A dead end often has no entry. What looks like a slip, or like no room at all, is refused. */
function unlistedRoom(table: RoomTable, names: Names, exit: Exit, report: Report): string {
  const to = exit.to ?? refuseId(exit.at);
  if (headingOf(to)) {
    const message = `The exit ${quote(to)} gives a direction, but not the room that it leads to.`;
    refuse("unknown-room", message, exit.at, 'Write it as "north": "hall".');
  }
  const isLost = table.found === 0 && table.rows.length > 1;
  if (isLost || !Number.isNaN(Number(to)) || names.nearest(to).length > 0) {
    refuse(
      "unknown-room",
      `An exit leads to ${quote(to)}, which is no room.`,
      exit.at,
      names.hint(to),
    );
  }
  const message = `${quote(to)} has no entry of its own, and is added as a room.`;
  report.warn({ code: "unlisted-room", message, at: exit.at });
  return to;
}

export function readRoomTable(table: RoomTable, report: Report): GraphFile {
  const { rows, find, read } = table;
  checkRoomCount(rows.length, rows[0].at);
  const choices = table.choice ? [table.choice] : [];
  const kind = rows[0].key === undefined ? "a list" : "a table";
  const graph: GraphFile = { kind, rooms: new Map(), edges: [], listsByRoom: true, choices };
  const ids = rows.map(({ id: own, name, at }, row) => {
    const id = (table.choice && own) || table.ids[row] || refuseId(at);
    if (graph.rooms.has(id)) refuse("duplicate-id", `Two rooms have the id ${quote(id)}.`, at);
    addRoom(graph, id, at, name);
    return id;
  });
  const names = new Names(table.ids.flatMap((id) => id ?? []));
  const exits = read.flatMap((column) => column.exits).sort((a, b) => a.at.offset - b.at.offset);
  for (const exit of exits) {
    const { row, heading, about, at } = exit;
    const added =
      graph.rooms.has(exit.to ?? "") && !ids.includes(exit.to ?? "") ? exit.to : undefined;
    const to = ids[find(exit.to) ?? -1] ?? added ?? unlistedRoom(table, names, exit, report);
    const way = wayOf(about) ?? (exit.labeled ? "one" : "listed");
    addRoom(graph, to, at);
    addEdge(graph, { from: ids[row], to, way, heading, weight: weightOf(about, report), at });
  }
  const guessed = read.filter((column) => column.kind === "other").map(({ key }) => quote(key));
  if (guessed.length > 0) {
    const more = guessed.length > 6 ? [`${guessed.length - 6} more`] : [];
    choices.push(`Taken for exits: ${listOf([...guessed.slice(0, 6), ...more], "and")}.`);
  }
  for (const {
    key,
    exits: [{ at }],
  } of table.passedOver) {
    const message = `${quote(key)} names rooms too, but is not read as exits.`;
    report.warn({ code: "unread-field", message, at });
  }
  return graph;
}
