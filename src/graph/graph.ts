/** Stands for "no node", and for the distance to a node that cannot be reached. */
export const NONE = -1;

export interface Edge {
  from: number;
  to: number;
  cost: number;
}

/** A directed graph over the nodes 0 to `size` − 1. It never changes once built. */
export class Graph {
  readonly size: number;
  readonly edges: readonly Edge[];
  /** For each node, where its edges lead, in the order they were given. */
  readonly neighbors: readonly (readonly number[])[];
  /** The costs of the edges in `neighbors`. */
  readonly costs: readonly (readonly number[])[];
  private reverse: Graph | null = null;

  constructor(size: number, edges: readonly Edge[]) {
    const neighbors = Array.from({ length: size }, (): number[] => []);
    const costs = Array.from({ length: size }, (): number[] => []);
    for (const { from, to, cost } of edges) {
      neighbors[from].push(to);
      costs[from].push(cost);
    }
    this.size = size;
    this.edges = edges;
    this.neighbors = neighbors;
    this.costs = costs;
  }

  has(from: number, to: number): boolean {
    return this.indexOf(from, to) !== NONE;
  }

  /** Undefined when there is no such edge. */
  cost(from: number, to: number): number | undefined {
    const index = this.indexOf(from, to);
    return index === NONE ? undefined : this.costs[from][index];
  }

  keeping(keep: (edge: Edge) => boolean): Graph {
    const edges = this.edges.filter(keep);
    return edges.length === this.edges.length ? this : new Graph(this.size, edges);
  }

  reversed(): Graph {
    this.reverse ??= new Graph(this.size, this.edges.map(turned));
    return this.reverse;
  }

  /** For so few neighbors, a loop is faster than the array's own method. */
  private indexOf(from: number, to: number): number {
    const neighbors = this.neighbors[from];
    for (let i = 0; i < neighbors.length; i++) if (neighbors[i] === to) return i;
    return NONE;
  }
}

function turned({ from, to, cost }: Edge): Edge {
  return { from: to, to: from, cost };
}

export function bothWays(edge: Edge): Edge[] {
  return [edge, turned(edge)];
}

/** Follows a search's `cameFrom` back from `goal`, and lists the path from its start. */
export function pathTo(cameFrom: Int32Array, goal: number): number[] {
  const path: number[] = [];
  for (let node = goal; node !== NONE; node = cameFrom[node]) path.push(node);
  return path.reverse();
}
