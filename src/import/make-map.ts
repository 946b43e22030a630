/** Makes a playable map of a bare graph, keeping exactly its rooms and links. */
import type { Point } from "../building/game-map.ts";
import { bothWays, Graph } from "../graph/graph.ts";
import { listOf, quote } from "../json/diagnostic.ts";
import { fold } from "../json/names.ts";
import type { Report } from "../json/report.ts";
import { amount } from "../json/shape.ts";
import { chooseDoors } from "../map/doors.ts";
import { layOut } from "../map/layout/layout.ts";
import { USUAL_SIZE } from "../map/layout/sizes.ts";
import { FORMAT_VERSION, LIMITS } from "../map/limits.ts";
import { loadMap } from "../map/load.ts";
import { animatronicsFor, castFor } from "../map/making/casting.ts";
import { nightsFor } from "../map/making/nights.ts";
import { sidesOf, type Site } from "../map/making/site.ts";
import { printMap } from "../map/print.ts";
import type { MapFile } from "../map/schema.ts";
import { followCompass } from "./compass.ts";
import { type GraphFile, refuse } from "./graph-file.ts";
import { chooseOffice, doorRoomsOf } from "./office.ts";
import { type Passage, passagesOf, settleCosts, tellOfLoneLinks } from "./passages.ts";

interface PlacedRoom {
  id: string;
  name?: string;
  /** Where its compass exits put it. */
  at?: Point;
}

function placeRooms({ rooms, edges }: GraphFile, choices: string[]): PlacedRoom[] {
  const numbers = new Map([...rooms.keys()].map((id, number) => [id, number]));
  const bearings = edges.flatMap(({ from, to, heading }) =>
    heading ? [{ from: numbers.get(from) as number, to: numbers.get(to) as number, heading }] : [],
  );
  const plan = followCompass(rooms.size, bearings);
  if (plan) {
    const but = plan.bent > 0 ? `, but for ${plan.bent} that no flat plan has room for` : "";
    choices.push(`The floor plan follows the compass exits${but}.`);
  }
  return [...rooms].map(([id, name], room) => ({ id, name, at: plan?.centers[room] }));
}

function siteOf(rooms: PlacedRoom[], passages: Passage[], choices: string[]): Site {
  const graph = new Graph(
    rooms.length,
    passages.flatMap((link) => (link.oneWay ? [link] : bothWays(link))),
  );
  const chosen = chooseOffice(
    graph,
    rooms.map(({ id, name }) => [id, name ?? ""]),
  );
  if (!chosen) {
    const message = "No room can be the office, which needs one, two or three links and a way in.";
    refuse("no-office", message, undefined, 'Add a room "office", linked to two others.');
  }
  const { office, reason } = chosen;
  const doorRooms = doorRoomsOf(graph, office);
  const doors = chooseDoors(
    doorRooms.map((room) => rooms[room]),
    [],
    rooms[office].at,
  );
  const told = doorRooms.map((room, index) => `${doors[index]} to ${quote(rooms[room].id)}`);
  choices.push(
    `The office is ${quote(rooms[office].id)}, ${reason}`,
    `Its doors: ${listOf(told, "and")}.`,
  );
  return { graph, office, doors: new Map(doorRooms.map((room, index) => [room, doors[index]])) };
}

function mapOf(
  name: string,
  placed: PlacedRoom[],
  passages: Passage[],
  choices: string[],
): MapFile {
  const site = siteOf(placed, passages, choices);
  const ids = placed.map(({ id }) => id);
  const office = ids[site.office];
  const sides = sidesOf(site);
  const cast = castFor(site, sides);
  const rooms = ids.map((id, room) => ({
    id,
    name: placed[room].name,
    side: sides[room] ?? undefined,
    at: placed[room].at,
    size: placed[room].at && USUAL_SIZE,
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
    name,
    office,
    rooms: rooms.map((room, index) => ({ ...room, ...places[index] })),
    links,
    animatronics: animatronicsFor(cast, ids),
    nights: nightsFor(cast),
  };
}

function warnOfLookAlikes({ rooms, edges }: GraphFile, report: Report): void {
  const firsts = new Map([...rooms.keys()].toReversed().map((id) => [fold(id), id]));
  for (const id of rooms.keys()) {
    const first = firsts.get(fold(id)) as string;
    if (first === id || id.length === 1) continue;
    const message = `${quote(first)} and ${quote(id)} are two rooms.`;
    const at = edges.find(({ from, to }) => from === id || to === id)?.at;
    report.warn({
      code: "look-alike-rooms",
      message,
      hint: "Spell them alike if they are one.",
      at,
    });
  }
}

/** The map's text, and what was decided on the way, a sentence each. */
export function makeMap(
  file: GraphFile,
  directed: boolean,
  report: Report,
): { text: string; choices: string[] } {
  if (file.edges.length === 0) refuse("not-a-graph", "The graph has no links.");
  const passages = passagesOf(file, directed, report);
  if (passages.length > LIMITS.links) {
    const message = `The graph has ${amount(passages.length)} links, which is past the limit of ${amount(LIMITS.links)}.`;
    refuse("limit", message);
  }
  warnOfLookAlikes(file, report);
  const oneWay = passages.filter((link) => link.oneWay).length;
  const links = `${passages.length} link${passages.length === 1 ? "" : "s"}`;
  const choices = [
    `Read ${file.kind} of ${file.rooms.size} rooms and ${links}${oneWay > 0 ? `, ${oneWay} of them one-way` : ""}.`,
    ...(file.choices ?? []),
  ];
  settleCosts(passages, choices);
  const rooms = placeRooms(file, choices);
  const text = printMap(mapOf(file.name || "Imported building", rooms, passages, choices));
  if (file.listsByRoom) tellOfLoneLinks(passages, choices);
  for (const { severity, code, message } of loadMap(text).diagnostics) {
    if (severity === "error") refuse(code, `In the new map: ${message}`);
    report.warn({ code, message: `In the new map: ${message}` });
  }
  return { text, choices };
}
