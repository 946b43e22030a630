import type { Door, Side } from "../../core/vocabulary.ts";
import { hopsFrom } from "../../graph/breadth-first.ts";
import { bothWays, Graph, NONE } from "../../graph/graph.ts";

/** A building that has its links and doors, and as yet no cast. Rooms are numbers. */
export interface Site {
  graph: Graph;
  office: number;
  /** For each door room, its door. */
  doors: Map<number, Door>;
}

export function roomsOf(graph: Graph): number[] {
  return Array.from({ length: graph.size }, (_, room) => room);
}

export function undirected(graph: Graph): Graph {
  return new Graph(graph.size, graph.edges.flatMap(bothWays));
}

export function without(graph: Graph, room: number): Graph {
  return graph.keeping(({ from, to }) => from !== room && to !== room);
}

/** The first item with the lowest score. */
export function lowestBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

/** A room belongs to the side whose door is clearly nearer. Those between are open to all. */
export function sidesOf({ graph, office, doors }: Site): (Side | null)[] {
  const around = undirected(without(graph, office));
  const [left, right] = (["left", "right"] as const).map((side) => {
    const room = [...doors].find(([, door]) => door === side)?.[0];
    return room === undefined ? null : hopsFrom(around, room);
  });
  return roomsOf(graph).map((room) => {
    if (!left || !right) return null;
    const [toLeft, toRight] = [left[room], right[room]].map((hops) => (hops === NONE ? 1e6 : hops));
    const margin = toLeft === 0 || toRight === 0 ? 1 : 2;
    return toRight - toLeft >= margin ? "left" : toLeft - toRight >= margin ? "right" : null;
  });
}
