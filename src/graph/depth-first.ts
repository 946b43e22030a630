import type { Random } from "../core/random.ts";
import { type Edge, type Graph, NONE } from "./graph.ts";

/** A randomized depth-first walk, one step at a time, with an explicit stack. */
export class DepthFirstWalk {
  readonly visited: Set<number>;
  /** The way back to where it began, ending with where it stands. */
  readonly trail: number[];

  constructor(start: number) {
    this.visited = new Set([start]);
    this.trail = [start];
  }

  /** Steps to a new neighbor, else back along the trail. NONE once it can do neither. */
  step(neighbors: readonly number[], random: Random): number {
    const fresh = neighbors.filter((node) => !this.visited.has(node));
    if (fresh.length > 0) {
      const next = random.pick(fresh);
      this.visited.add(next);
      this.trail.push(next);
      return next;
    }
    this.trail.pop();
    const back = this.trail.at(-1);
    // A one-way edge leaves no way back.
    return back !== undefined && neighbors.includes(back) ? back : NONE;
  }
}

/**
 * Carves a maze out of a graph whose edges go both ways. The edges returned join each node that
 * `start` reaches to every other by exactly one path.
 */
export function carve(graph: Graph, start: number, random: Random): Edge[] {
  const walk = new DepthFirstWalk(start);
  const passages: Edge[] = [];
  for (let node = start; node !== NONE;) {
    const known = walk.visited.size;
    const next = walk.step(graph.neighbors[node], random);
    if (walk.visited.size > known) passages.push({ from: node, to: next, cost: 1 });
    node = next;
  }
  return passages;
}

/** The first path that a depth-first search finds, both ends included, or null. */
export function depthFirstPath(graph: Graph, start: number, goal: number): number[] | null {
  const visited = new Uint8Array(graph.size);
  const path = [start];
  visited[start] = 1;
  while (path.length > 0) {
    const node = path[path.length - 1];
    if (node === goal) return path;
    const next = graph.neighbors[node].find((neighbor) => visited[neighbor] === 0);
    if (next === undefined) {
      path.pop();
    } else {
      visited[next] = 1;
      path.push(next);
    }
  }
  return null;
}
