import { type Graph, NONE, pathTo } from "./graph.ts";

function search(
  graph: Graph,
  start: number,
  goal: number,
): { hops: Int32Array; cameFrom: Int32Array } {
  const hops = new Int32Array(graph.size).fill(NONE);
  const cameFrom = new Int32Array(graph.size).fill(NONE);
  const queue = [start];
  hops[start] = 0;
  for (const node of queue) {
    if (node === goal) break;
    for (const next of graph.neighbors[node]) {
      if (hops[next] !== NONE) continue;
      hops[next] = hops[node] + 1;
      cameFrom[next] = node;
      queue.push(next);
    }
  }
  return { hops, cameFrom };
}

/** For each node, the fewest edges from `start` to it, or NONE. */
export function hopsFrom(graph: Graph, start: number): Int32Array {
  return search(graph, start, NONE).hops;
}

/** For each node, the fewest edges from it to `goal`, or NONE. */
export function hopsTo(graph: Graph, goal: number): Int32Array {
  return hopsFrom(graph.reversed(), goal);
}

/** A path with the fewest edges, both ends included, or null. */
export function breadthFirstPath(graph: Graph, start: number, goal: number): number[] | null {
  const { hops, cameFrom } = search(graph, start, goal);
  return hops[goal] === NONE ? null : pathTo(cameFrom, goal);
}
