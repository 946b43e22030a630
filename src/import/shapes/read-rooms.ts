/** Makes a graph of a table of rooms, once it is known which fields hold the exits. */
import { listOf, quote } from "../../json/diagnostic.ts";
import { Names } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { addEdge, addRoom, checkRoomCount, type GraphFile, refuse } from "../graph-file.ts";
import { headingOf } from "../headings.ts";
import type { Exit } from "./exits.ts";
import { refuseId, wayOf, weightOf } from "./fields.ts";
import type { RoomTable } from "./room-table.ts";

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
    const message = `${quote(key)} may hold exits too, but is not read.`;
    report.warn({ code: "unread-field", message, at });
  }
  return graph;
}
