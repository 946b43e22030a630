import { alg, Graph as Reference } from "@dagrejs/graphlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.ts";
import { breadthFirstPath, hopsFrom, hopsTo } from "../../src/graph/breadth-first.ts";
import { carve, depthFirstPath } from "../../src/graph/depth-first.ts";
import { bothWays, type Edge, Graph, NONE } from "../../src/graph/graph.ts";
import { aStarPath, costsTo, dijkstraPath } from "../../src/graph/least-cost.ts";

const searches = fc.integer({ min: 1, max: 14 }).chain((size) => {
  const node = fc.nat(size - 1);
  const edge = fc.record({ from: node, to: node, cost: fc.integer({ min: 1, max: 9 }) });
  const edges = fc.uniqueArray(edge, {
    maxLength: 3 * size,
    size: "max",
    selector: ({ from, to }) => `${from} ${to}`,
  });
  const graph = edges.map(
    (all) =>
      new Graph(
        size,
        all.filter(({ from, to }) => from !== to),
      ),
  );
  return fc.record({ graph, start: node, goal: node, seed: fc.nat() });
});

function check(holds: (search: typeof searches extends fc.Arbitrary<infer T> ? T : never) => void) {
  fc.assert(fc.property(searches, holds), { numRuns: 300 });
}

function reference(size: number, edges: readonly Edge[]) {
  const graph = new Reference();
  for (let node = 0; node < size; node++) graph.setNode(`${node}`);
  for (const { from, to, cost } of edges) graph.setEdge(`${from}`, `${to}`, cost);
  return graph;
}

/** Every distance by graphlib's Floyd–Warshall, which shares no idea with the searches here. */
function distances(graph: Graph, by: "hops" | "cost") {
  const other = reference(graph.size, graph.edges);
  const table = alg.floydWarshall(other, (edge) => (by === "hops" ? 1 : other.edge(edge)));
  return (from: number, to: number) => {
    const { distance } = table[from][to];
    return distance === Infinity ? NONE : distance;
  };
}

/** Checks that a path is real, and gives its length. */
function lengthOf(graph: Graph, path: number[] | null, ends: number[], by: "hops" | "cost") {
  if (!path) return NONE;
  expect([path[0], path.at(-1)]).toEqual(ends);
  const costs = path.slice(1).map((to, i) => graph.cost(path[i], to)!);
  expect(costs).not.toContain(undefined);
  return by === "hops" ? costs.length : costs.reduce((sum, cost) => sum + cost, 0);
}

const nodes = (graph: Graph) => [...graph.neighbors.keys()];

test("breadth-first search finds the fewest edges", () => {
  check(({ graph, start, goal }) => {
    const hops = distances(graph, "hops");
    expect([...hopsFrom(graph, start)]).toEqual(nodes(graph).map((to) => hops(start, to)));
    expect([...hopsTo(graph, goal)]).toEqual(nodes(graph).map((from) => hops(from, goal)));
    const path = breadthFirstPath(graph, start, goal);
    expect(lengthOf(graph, path, [start, goal], "hops")).toBe(hops(start, goal));
  });
});

test("Dijkstra's search finds the least cost", () => {
  check(({ graph, start, goal }) => {
    const cost = distances(graph, "cost");
    expect([...costsTo(graph, goal)]).toEqual(nodes(graph).map((from) => cost(from, goal)));
    const path = dijkstraPath(graph, start, goal);
    expect(lengthOf(graph, path, [start, goal], "cost")).toBe(cost(start, goal));
  });
});

test("A* finds the least cost with any estimate that is never too high", () => {
  check(({ graph, start, goal, seed }) => {
    const cost = distances(graph, "cost");
    const random = new Random(seed, "estimate");
    const guesses = nodes(graph).map((from) => Math.max(0, cost(from, goal)) * random.fraction());
    const path = aStarPath(graph, start, goal, (node) => guesses[node]);
    expect(lengthOf(graph, path, [start, goal], "cost")).toBe(cost(start, goal));
  });
});

test("depth-first search finds a path without repeats, whenever there is one", () => {
  check(({ graph, start, goal }) => {
    const path = depthFirstPath(graph, start, goal);
    const found = lengthOf(graph, path, [start, goal], "hops") !== NONE;
    expect(found).toBe(distances(graph, "hops")(start, goal) !== NONE);
    expect(new Set(path).size).toBe(path?.length ?? 0);
  });
});

test("carving leaves a tree over all that the start reaches", () => {
  check(({ graph, start, seed }) => {
    const open = new Graph(graph.size, graph.edges.flatMap(bothWays));
    const passages = carve(open, start, new Random(seed, "maze"));
    const reached = (edges: readonly Edge[]) =>
      alg.components(reference(graph.size, edges)).find((part) => part.includes(`${start}`))!;
    expect(reached(passages).sort()).toEqual(reached(open.edges).sort());
    expect(passages).toHaveLength(reached(passages).length - 1);
    expect(passages.every(({ from, to }) => open.has(from, to))).toBe(true);
  });
});
