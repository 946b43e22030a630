/** Checks a file's links, drops those given twice, and puts a door on each link to the office. */
import { DOORS } from "../core/vocabulary.ts";
import { quote } from "../json/diagnostic.ts";
import { chooseDoors, type DoorRoom } from "./doors.ts";
import type { Link } from "../building/game-map.ts";
import type { Report } from "../json/report.ts";
import type { MapDraft } from "./schema.ts";

/** Each link, with its place in the file. */
type Placed = Map<Link, number>;

/** The end of a link to the office that is not the office. */
export function doorRoomOf(link: Pick<Link, "from" | "to">, office: string | null): string {
  return link.to === office ? link.from : link.to;
}

function distinctLinks(drafts: NonNullable<MapDraft["links"]>, report: Report): Placed {
  const placed: Placed = new Map();
  const ways = new Map<string, Link>();
  for (const [
    index,
    { from, to, door = null, cost = 1, oneWay = false, sealable = false },
  ] of drafts.entries()) {
    if (from === undefined || to === undefined) continue;
    const path = ["links", index];
    if (from === to) {
      const message = `This link leads from ${quote(from)} to itself.`;
      report.error({ code: "self-link", message, hint: "A link joins two rooms.", path });
      continue;
    }
    const keys = [`${from.length}:${from}${to}`];
    if (!oneWay) keys.push(`${to.length}:${to}${from}`);
    const earlier = keys.map((key) => ways.get(key)).find(Boolean);
    const link = earlier ?? { from, to, door, cost, oneWay, sealable };
    if (earlier) {
      const line = report.lineOf(["links", placed.get(earlier) as number]);
      const message = `${quote(from)} and ${quote(to)} are already linked on line ${line}.`;
      const hint = "A link goes both ways unless it is one-way, so remove one of them.";
      report.warn({ code: "duplicate-link", message, hint, path });
      if (keys.some((key) => !ways.has(key))) earlier.oneWay = false;
      earlier.door ??= door;
      earlier.sealable ||= sealable;
    } else {
      placed.set(link, index);
    }
    for (const key of keys) ways.set(key, link);
  }
  return placed;
}

/** Returns the links that may have a door. */
function checkDoors(placed: Placed, office: string, report: Report): Link[] {
  const toOffice: Link[] = [];
  for (const [link, index] of placed) {
    const path = ["links", index, "door"];
    const sharer = link.door && toOffice.find(({ door }) => door === link.door);
    if (link.from !== office && link.to !== office) {
      if (!link.door) continue;
      const message = `Only a link to the office (${quote(office)}) can have a door.`;
      report.error({ code: "misplaced-door", message, hint: 'Remove "door".', path });
    } else if (toOffice.length === DOORS.length) {
      const message = "The office has three doors, so at most three links can lead to it.";
      const hint = "Link this room to one of the office's neighbors instead.";
      report.error({ code: "too-many-doors", message, hint, path: ["links", index] });
    } else {
      toOffice.push(link);
      if (!sharer) continue;
      const line = report.lineOf(["links", placed.get(sharer) as number]);
      const message = `The ${link.door} door is already on the link on line ${line}.`;
      const hint = 'Each of "left", "right" and "vent" can be used once.';
      report.error({ code: "duplicate-door", message, hint, path });
    }
    link.door = null;
  }
  return toOffice;
}

export function settleLinks(
  drafts: NonNullable<MapDraft["links"]>,
  rooms: Map<string, DoorRoom>,
  office: string | null,
  report: Report,
): Link[] {
  const placed = distinctLinks(drafts, report);
  if (office !== null) {
    const toOffice = checkDoors(placed, office, report);
    const open = toOffice.filter(({ door }) => door === null);
    const doorRooms = open
      .map((link) => doorRoomOf(link, office))
      .map((id) => rooms.get(id) ?? { id });
    const taken = toOffice.map(({ door }) => door);
    const doors = chooseDoors(doorRooms, taken, rooms.get(office)?.at);
    open.forEach((link, index) => (link.door = doors[index]));
  }
  return [...placed.keys()];
}
