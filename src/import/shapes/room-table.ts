/** Recognizes rooms that each hold their own exits, in a table by id or in a list. */
import type { Span } from "../../json/diagnostic.ts";
import { itemsOf, type JsonNode } from "../../json/json-node.ts";
import { Names, tidyText } from "../../json/names.ts";
import { asNumber, asText } from "../../json/scalars.ts";
import { LIMITS } from "../../map/limits.ts";
import { headingOf } from "../headings.ts";
import { type Exit, type ExitField, exitFieldsOf } from "./exits.ts";
import { fieldLike, fieldOf, ID, idOf, NAME } from "./fields.ts";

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

function rowsOf(table: JsonNode, most: number): Row[] {
  if (table.type !== "object") {
    const items = itemsOf(table).filter(({ type }) => type !== "scalar");
    const rows = items.slice(0, most).map((item) => rowOf(item, item));
    // A blank room may be kept at the top, to copy from.
    return rows.filter(
      ({ node }) => asText(fieldOf(node, "id")) !== "" || idOf(fieldOf(node, "name")),
    );
  }
  // A title or the first room's id may stand among the rooms.
  return table.entries
    .filter(({ value }) => value.type !== "scalar" || value.value === null)
    .slice(0, most)
    .map(({ key, value, ...at }) => rowOf(value, at, tidyText(key)));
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

function isNumbered({ exits }: Column): boolean {
  return exits.some(({ to }) => !Number.isNaN(Number(to)));
}

/** Whether most of a field's exits are answered by one of these fields. A count or a size is not. */
function leadBack(columns: Column[], find: RoomTable["find"]): (column: Column) => boolean {
  const listed = new Set(
    columns.flatMap(({ exits }) => exits.map(({ row, to }) => `${row} ${find(to)}`)),
  );
  return ({ exits }) =>
    exits.filter(({ row, to }) => find(to) !== row && listed.has(`${find(to)} ${row}`)).length >=
    exits.length / 2;
}

/** A field is read for its name, or else because it names rooms. */
function sortColumns(
  columns: Column[],
  find: RoomTable["find"],
): Pick<RoomTable, "read" | "passedOver"> {
  const ofKind = (wanted: Column["kind"]): Column[] =>
    columns.filter(({ kind }) => kind === wanted);
  const namesRooms = ({ exits, found }: Column): boolean =>
    found > 0 && exits.filter(({ to }) => find(to) !== undefined).length >= 0.75 * exits.length;
  const lists = ofKind("exits").filter(({ found }) => found > 0);
  const others = ofKind("other").filter(namesRooms);
  const leadsBack = leadBack([...ofKind("heading"), ...lists, ...others], find);
  // "top": 40 places a box, but "north": "hal" is an exit with a typo.
  const isCompass = lists.length === 0 && ofKind("heading").some(({ found }) => found > 0);
  const headings = ofKind("heading").filter((column) =>
    isNumbered(column)
      ? isCompass || leadsBack(column)
      : isCompass || column.exits.some(({ to }) => to),
  );
  // A label such as "ladder" may stand among the directions.
  const labels = others.filter(
    (column) => lists.length === 0 && (leadsBack(column) || (!isCompass && !isNumbered(column))),
  );
  const read = new Set([...headings, ...lists, ...labels]);
  const isDoubtful = (column: Column): boolean =>
    column.kind === "other"
      ? !isNumbered(column)
      : /exits|connections|neighbou?rs/i.test(column.key) &&
        !column.exits.every(({ to }) => headingOf(to));
  return {
    read: read.size > 0 ? [...read] : ofKind("exits").slice(0, 1),
    passedOver:
      read.size > 0
        ? [...others, ...ofKind("exits")].filter(
            (column) => !read.has(column) && isDoubtful(column),
          )
        : [],
  };
}

function tableBy(rows: Row[], ids: RoomTable["ids"], choice?: string): RoomTable {
  const names = rows.map(({ name }) => name);
  const find = finderOf(ids, choice ? [] : rows.map(({ id }) => id), names);
  const { read, passedOver } = sortColumns(columnsOf(rows, find), find);
  const found = read.reduce((sum, column) => sum + column.found, 0);
  return { rows, ids, find, read, passedOver, found, choice };
}

/** Exits name rooms by key, id, name or position: the reading in which most lead somewhere wins. */
export function roomTableIn(node: JsonNode): RoomTable | null {
  // Twice the limit is enough to tell what it is, and so to refuse it for its size.
  const rows = rowsOf(node, 2 * LIMITS.rooms);
  const hasFields = ({ node: room }: Row): boolean =>
    room.type === "object" || itemsOf(room).some(({ type }) => type !== "scalar");
  if (!rows.some(hasFields)) return null;
  const readings = [
    tableBy(
      rows,
      rows.map(({ key, id, name }) => key ?? id ?? name),
    ),
  ];
  if (node.type === "array" && rows.every(({ id }) => Number.isNaN(Number(id)))) {
    const positions = new Map(node.items.map((item, place) => [item, place]));
    const places = rows.map((row) => positions.get(row.node) as number);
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
