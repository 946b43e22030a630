import { hopsTo } from "../graph/breadth-first.ts";
import { type Graph, NONE } from "../graph/graph.ts";
import { costsTo } from "../graph/least-cost.ts";

/**
 * What a behavior sees: the rooms that it may enter, without the links that are cut.
 * Nights share these, so each keeps what its searches find.
 */
export class LiveGraph {
  readonly graph: Graph;
  readonly office: number;
  /** For each room, the neighbors that a chance can lead to: never the office. */
  readonly steps: readonly (readonly number[])[];
  private hops: Int32Array | null = null;
  private costs: Float64Array | null = null;
  private readonly fewest: (readonly number[] | undefined)[] = [];
  private readonly cheapest: (readonly number[] | undefined)[] = [];

  constructor(graph: Graph, office: number) {
    this.graph = graph;
    this.office = office;
    this.steps = graph.neighbors.map((rooms) => rooms.filter((room) => room !== office));
  }

  /** By breadth-first search. NONE where there is no path. */
  hopsToOffice(): Int32Array {
    return (this.hops ??= hopsTo(this.graph, this.office));
  }

  /** The neighbors that begin a path to the office with the fewest links. */
  firstHops(room: number): readonly number[] {
    const hops = this.hopsToOffice();
    return (this.fewest[room] ??= this.graph.neighbors[room].filter(
      (next) => hops[next] !== NONE && hops[next] + 1 === hops[room],
    ));
  }

  /** The neighbors that begin a path to the office with the least total cost, by Dijkstra. */
  cheapestHops(room: number): readonly number[] {
    const costs = (this.costs ??= costsTo(this.graph, this.office));
    return (this.cheapest[room] ??= this.graph.neighbors[room].filter(
      (next, i) => costs[next] !== NONE && costs[next] + this.graph.costs[room][i] === costs[room],
    ));
  }

  /** From `room` to the office, both included, or empty. A tie goes to the first link in the file. */
  pathToOffice(room: number, by: "firstHops" | "cheapestHops" = "firstHops"): number[] {
    if (this.hopsToOffice()[room] === NONE) return [];
    const path = [room];
    for (let at = room; at !== this.office;) path.push((at = this[by](at)[0]));
    return path;
  }
}
