import { type Edge, Graph } from "../../graph/graph.ts";

export const HEADINGS = ["up", "left", "down", "right"] as const;
export type Heading = (typeof HEADINGS)[number];

/** A column and a row. Between two tiles they are fractions. */
export type Spot = [column: number, row: number];

export const STEPS: Record<Heading, Spot> = {
  up: [0, -1],
  left: [-1, 0],
  down: [0, 1],
  right: [1, 0],
};

export function opposite(heading: Heading): Heading {
  return HEADINGS[(HEADINGS.indexOf(heading) + 2) % 4];
}

/** A gate is floor to a chaser and a wall to the guard. */
export type Ground = "floor" | "wall" | "gate";

/** Tiles, numbered row by row. Each edge wraps to the other side. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly ground: Ground[];
  private graphs: { guard?: Graph; chaser?: Graph } = {};

  constructor(width: number, ground: readonly Ground[]) {
    this.width = width;
    this.height = ground.length / width;
    this.ground = [...ground];
  }

  get guardGraph(): Graph {
    return (this.graphs.guard ??= this.graphOf((ground) => ground === "floor"));
  }

  get chaserGraph(): Graph {
    return (this.graphs.chaser ??= this.graphOf((ground) => ground !== "wall"));
  }

  spotOf(tile: number): Spot {
    return [tile % this.width, Math.floor(tile / this.width)];
  }

  tileAt(column: number, row: number): number {
    return ((row + this.height) % this.height) * this.width + ((column + this.width) % this.width);
  }

  beside(tile: number, heading: Heading): number {
    const [column, row] = this.spotOf(tile);
    return this.tileAt(column + STEPS[heading][0], row + STEPS[heading][1]);
  }

  /** Null unless the tiles are neighbors. */
  headingTo(from: number, to: number): Heading | null {
    return (from !== to && HEADINGS.find((heading) => this.beside(from, heading) === to)) || null;
  }

  /** Whether the guard can step that way. */
  isOpen(tile: number, heading: Heading): boolean {
    const next = this.beside(tile, heading);
    return next !== tile && this.ground[next] === "floor";
  }

  /** Steps between two spots if there were no walls, so never more than the real way. */
  stepsApart(a: Spot, b: Spot): number {
    const across = Math.abs(a[0] - b[0]);
    const along = Math.abs(a[1] - b[1]);
    return Math.min(across, this.width - across) + Math.min(along, this.height - along);
  }

  knockDown(tile: number): void {
    this.ground[tile] = "floor";
    this.graphs = {};
  }

  /** One text a row, as in a maze file. `markAt` may draw over the floor. */
  drawn(markAt: (tile: number) => string = () => " "): string[] {
    const marks = this.ground.map((ground, tile) => {
      return ground === "floor" ? markAt(tile) : ground === "wall" ? "#" : "-";
    });
    return Array.from({ length: this.height }, (_, row) =>
      marks.slice(row * this.width, (row + 1) * this.width).join(""),
    );
  }

  private graphOf(passes: (ground: Ground) => boolean): Graph {
    const edges: Edge[] = [];
    this.ground.forEach((ground, from) => {
      if (!passes(ground)) return;
      // In a grid under three tiles across, two headings may lead to one tile.
      for (const to of new Set(HEADINGS.map((heading) => this.beside(from, heading)))) {
        if (to !== from && passes(this.ground[to])) edges.push({ from, to, cost: 1 });
      }
    });
    return new Graph(this.ground.length, edges);
  }
}
