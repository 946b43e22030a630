/** Dijkstra's search and A*, which is the same search steered by an estimate. */
import FlatQueue from "flatqueue";
import { type Graph, NONE, pathTo } from "./graph.ts";

/** A guess at the cost from a node to the goal. A* finds the best path if it is never too high. */
export type Estimate = (node: number) => number;

const noEstimate: Estimate = () => 0;

function search(
  graph: Graph,
  start: number,
  goal: number,
  estimate: Estimate,
): { costs: Float64Array; cameFrom: Int32Array } {
  const costs = new Float64Array(graph.size).fill(NONE);
  const cameFrom = new Int32Array(graph.size).fill(NONE);
  const frontier = new FlatQueue<number>();
  costs[start] = 0;
  for (let node: number | undefined = start; node !== undefined; node = frontier.pop()) {
    if (node === goal) break;
    const neighbors = graph.neighbors[node];
    for (let i = 0; i < neighbors.length; i++) {
      const next = neighbors[i];
      const cost = costs[node] + graph.costs[node][i];
      if (costs[next] !== NONE && costs[next] <= cost) continue;
      costs[next] = cost;
      cameFrom[next] = node;
      frontier.push(next, cost + estimate(next));
    }
  }
  return { costs, cameFrom };
}

/** For each node, the least total cost from it to `goal`, or NONE. */
export function costsTo(graph: Graph, goal: number): Float64Array {
  return search(graph.reversed(), goal, NONE, noEstimate).costs;
}

/** A path of the least total cost, both ends included, or null. */
export function aStarPath(
  graph: Graph,
  start: number,
  goal: number,
  estimate: Estimate,
): number[] | null {
  const { costs, cameFrom } = search(graph, start, goal, estimate);
  return costs[goal] === NONE ? null : pathTo(cameFrom, goal);
}

export function dijkstraPath(graph: Graph, start: number, goal: number): number[] | null {
  return aStarPath(graph, start, goal, noEstimate);
}
