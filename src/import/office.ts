/** Which room of an imported graph the player sits in. */
import { DOORS } from "../core/vocabulary.ts";
import { hopsFrom, hopsTo } from "../graph/breadth-first.ts";
import { type Graph, NONE } from "../graph/graph.ts";
import { quote } from "../json/diagnostic.ts";
import { fold } from "../json/names.ts";
import { lowestBy, roomsOf, undirected, without } from "../map/making/site.ts";

/** The better name first. */
const OFFICE_NAMES = [
  /^office$/,
  /(security|guard|night).*office/,
  /office/,
  /security|guard|control/,
];

export function doorRoomsOf(graph: Graph, office: number): number[] {
  return [...new Set([...graph.neighbors[office], ...graph.reversed().neighbors[office]])];
}

function whyUnfit(graph: Graph, room: number): string | null {
  const links = doorRoomsOf(graph, room).length;
  if (links > DOORS.length) return `it has ${links} links, and an office has at most three doors`;
  return graph.reversed().neighbors[room].length === 0 ? "no link leads into it" : null;
}

/** The best office is far from the rest, can be reached from all, and has two doors on a loop. */
function merit(graph: Graph, loose: Graph, room: number): number {
  const hops = [...hopsTo(graph, room)].filter((links) => links !== NONE);
  const [first, ...others] = doorRoomsOf(graph, room);
  const around = others.length > 0 ? hopsFrom(without(loose, room), first) : null;
  const onLoop = around !== null && others.every((other) => around[other] !== NONE);
  const deadEnds = [first, ...others].filter((door) => doorRoomsOf(graph, door).length === 1);
  const depth = Math.max(...hops);
  const remoteness = hops.reduce((sum, links) => sum + links, 0) / hops.length;
  return (
    (100 * hops.length) / graph.size +
    4 * Math.min(depth, 3) +
    [0, 5, 3][others.length] +
    (onLoop ? 4 : 0) -
    8 * deadEnds.length +
    remoteness / (remoteness + 1)
  );
}

/** `labels` has each room's id and name. Null if no room can be an office. */
export function chooseOffice(
  graph: Graph,
  labels: string[][],
): { office: number; reason: string } | null {
  const rooms = roomsOf(graph);
  const folded = labels.map((texts) => texts.map(fold));
  const named = OFFICE_NAMES.flatMap((name) =>
    rooms.filter((room) => folded[room].some((text) => name.test(text))),
  );
  const byName = named.find((room) => whyUnfit(graph, room) === null);
  const passedOver =
    named.length === 0 || named[0] === byName
      ? ""
      : ` ${quote(labels[named[0]][0])} cannot be: ${whyUnfit(graph, named[0])}.`;
  if (byName !== undefined) return { office: byName, reason: `by its name.${passedOver}` };
  const loose = undirected(graph);
  const fit = rooms.filter((room) => whyUnfit(graph, room) === null);
  const office = lowestBy(fit, (room) => -merit(graph, loose, room));
  if (office === undefined) return null;
  return { office, reason: `which has few links and lies far from the rest.${passedOver}` };
}
