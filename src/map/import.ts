/** Makes a playable map of a bare graph, keeping exactly its rooms and links. */
import { bothWays, type Edge, Graph } from "../graph/graph.ts";
import { type Diagnostic, listOf, quote } from "../json/diagnostic.ts";
import { chooseDoors } from "./doors.ts";
import { readJson } from "../json/json.ts";
import { layOut } from "./layout/layout.ts";
import { FORMAT_VERSION, LIMITS } from "./limits.ts";
import { loadMap } from "./load.ts";
import { animatronicsFor, castFor } from "./making/casting.ts";
import { readGraphFile } from "./making/graph-file.ts";
import type { GraphFile } from "./making/graph-parts.ts";
import { nightsFor } from "./making/nights.ts";
import { chooseOffice, doorRoomsOf } from "./making/office.ts";
import { sidesOf, type Site } from "./making/site.ts";
import { printMap } from "./print.ts";
import type { Report } from "../json/report.ts";
import type { MapFile } from "./schema.ts";
import { amount } from "../json/shape.ts";

export interface ImportedGraph {
  /** The map file, or null if any diagnostic is an error. */
  text: string | null;
  /** What was decided, a sentence each. */
  choices: string[];
  /** Their places are in the imported file. */
  diagnostics: Diagnostic[];
}

type Passage = Edge & { oneWay: boolean };

/** A costlier link would hold a walker up for much of a night. */
const MOST_COST = 5;

/** One link for each pair of rooms, with the file's weight as its cost. */
function passagesOf({ rooms, edges, directed }: GraphFile, report: Report): Passage[] {
  const numbers = new Map([...rooms.keys()].map((id, number) => [id, number]));
  const passages = new Map<number, Passage>();
  for (const edge of edges) {
    const [from, to] = [numbers.get(edge.from), numbers.get(edge.to)] as number[];
    const key = Math.min(from, to) * rooms.size + Math.max(from, to);
    const earlier = passages.get(key);
    if (from === to) {
      const message = `The link from ${quote(edge.from)} to itself is left out.`;
      report.warn({ code: "self-link", message, hint: "A link joins two rooms.", at: edge.at });
    } else if (!earlier) {
      passages.set(key, { from, to, cost: edge.weight ?? 1, oneWay: directed });
    } else if (earlier.from !== from) {
      earlier.oneWay = false;
    }
  }
  return [...passages.values()];
}

function settleCosts(passages: Passage[], choices: string[]): void {
  const weights = passages.map(({ cost }) => Math.min(1e9, Math.max(0, cost)));
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  if (least >= 1 && most <= MOST_COST && weights.every(Number.isInteger)) {
    if (most > 1) choices.push("The weights became the links' costs.");
    return;
  }
  for (const [index, weight] of weights.entries()) {
    passages[index].cost = 1 + Math.round((2 * (weight - least)) / (most - least || 1));
  }
  if (most > least) choices.push("The weights were scaled to costs from 1 to 3.");
}

function siteOf(file: GraphFile, passages: Passage[], choices: string[]): Site | null {
  const rooms = [...file.rooms].map(([id, name]) => ({ id, name }));
  const graph = new Graph(
    rooms.length,
    passages.flatMap((link) => (link.oneWay ? [link] : bothWays(link))),
  );
  const chosen = chooseOffice(
    graph,
    rooms.map(({ id, name }) => [id, name ?? ""]),
  );
  if (!chosen) return null;
  const { office, reason } = chosen;
  const doorRooms = doorRoomsOf(graph, office);
  const doors = chooseDoors(
    doorRooms.map((room) => rooms[room]),
    [],
  );
  const told = doorRooms.map((room, index) => `${doors[index]} to ${quote(rooms[room].id)}`);
  choices.push(
    `The office is ${quote(rooms[office].id)}, ${reason}`,
    `Its doors: ${listOf(told, "and")}.`,
  );
  return { graph, office, doors: new Map(doorRooms.map((room, index) => [room, doors[index]])) };
}

function mapOf(file: GraphFile, passages: Passage[], site: Site, choices: string[]): MapFile {
  const ids = [...file.rooms.keys()];
  const office = ids[site.office];
  const sides = sidesOf(site);
  const cast = castFor(site, sides);
  const rooms = ids.map((id, room) => ({
    id,
    name: file.rooms.get(id),
    side: sides[room] ?? undefined,
  }));
  const links = passages.map(({ from, to, cost, oneWay }) => ({
    from: ids[from],
    to: ids[to],
    door: site.doors.get(to === site.office ? from : from === site.office ? to : -1),
    cost: cost > 1 ? cost : undefined,
    oneWay: oneWay || undefined,
  }));
  const places = layOut({ rooms, links, office });
  const [left, right] = ["left", "right"].map((side) => sides.filter((of) => of === side).length);
  if (left + right > 0) choices.push(`Sides go by the nearer door: ${left} left, ${right} right.`);
  for (const { who, start } of cast)
    choices.push(`${who.name}, a ${who.behavior}, starts in ${quote(ids[start])}.`);
  return {
    formatVersion: FORMAT_VERSION,
    name: file.name || "Imported building",
    office,
    rooms: rooms.map((room, index) => ({ ...room, ...places[index] })),
    links,
    animatronics: animatronicsFor(cast, ids),
    nights: nightsFor(cast),
  };
}

function convert(file: GraphFile, report: Report, choices: string[]): string | undefined {
  const passages = passagesOf(file, report);
  if (passages.length > LIMITS.links) {
    const message = `The graph has ${amount(passages.length)} links, which is past the limit of ${amount(LIMITS.links)}.`;
    return report.error({ code: "limit", message });
  }
  const oneWay = passages.filter((link) => link.oneWay).length;
  const links = `${passages.length} link${passages.length === 1 ? "" : "s"}`;
  choices.push(
    `Read ${file.kind} of ${file.rooms.size} rooms and ${links}${oneWay > 0 ? `, ${oneWay} of them one-way` : ""}.`,
  );
  settleCosts(passages, choices);
  const site = siteOf(file, passages, choices);
  if (!site) {
    const message = "No room can be the office, which needs one, two or three links and a way in.";
    return report.error({
      code: "no-office",
      message,
      hint: 'Add a room "office", linked to two others.',
    });
  }
  const text = printMap(mapOf(file, passages, site, choices));
  for (const { severity, code, message } of loadMap(text).diagnostics) {
    report.add(severity, { code, message: `In the new map: ${message}` });
  }
  return text;
}

/** Never throws. */
export function importGraph(input: string | Uint8Array): ImportedGraph {
  const report = readJson(input);
  const choices: string[] = [];
  const file = report.root && readGraphFile(report.root, report);
  const text = file && convert(file, report, choices);
  const diagnostics = report.diagnostics();
  return text && report.errors === 0
    ? { text, choices, diagnostics }
    : { text: null, choices: [], diagnostics };
}
