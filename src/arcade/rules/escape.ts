/** The escape: find the exit by flashlight, against the clock. */
import { Random } from "../../core/random.ts";
import { breadthFirstPath } from "../../graph/breadth-first.ts";
import { carve } from "../../graph/depth-first.ts";
import { bothWays, type Edge, Graph } from "../../graph/graph.ts";
import type { Game, GameEvent, GameView } from "./game.ts";
import { Grid, type Ground, type Spot } from "./grid.ts";
import { WalkingGuard } from "./guard.ts";
import { ARCADE_TICK_MS } from "./mover.ts";

/** Cells across and down. */
export const ESCAPE_SIZES = {
  small: [11, 7],
  medium: [18, 11],
  large: [28, 17],
} satisfies Record<string, Spot>;
export type EscapeSize = keyof typeof ESCAPE_SIZES;

const TILES_PER_SECOND = 7;

/** The cells are the tiles of an odd column and an odd row. The tiles between are walls or ways. */
export function carveMaze([across, down]: Spot, random: Random): Grid {
  const width = across * 2 + 1;
  const grid = new Grid(width, Array<Ground>(width * (down * 2 + 1)).fill("wall"));
  const possible: Edge[] = [];
  for (let row = 1; row < grid.height; row += 2) {
    for (let column = 1; column < width; column += 2) {
      const from = grid.tileAt(column, row);
      grid.knockDown(from);
      if (column > 1) possible.push(...bothWays({ from, to: from - 2, cost: 1 }));
      if (row > 1) possible.push(...bothWays({ from, to: from - 2 * width, cost: 1 }));
    }
  }
  const passages = carve(new Graph(grid.ground.length, possible), grid.tileAt(1, 1), random);
  for (const { from, to } of passages) grid.knockDown((from + to) / 2);
  return grid;
}

export class Escape implements Game {
  readonly size: EscapeSize;
  readonly seed: number;
  readonly grid: Grid;
  readonly guard: WalkingGuard;
  readonly exit: number;
  readonly events: GameEvent[] = [];
  readonly footprints = new Set<number>();
  playedMs = 0;
  outcome: "escaped" | "gave-up" | null = null;
  /** The shortest way out, once the player has given up. */
  wayOut: number[] = [];

  constructor(size: EscapeSize, seed: number) {
    this.size = size;
    this.seed = seed;
    this.grid = carveMaze(ESCAPE_SIZES[size], new Random(seed, "escape"));
    this.exit = this.grid.tileAt(this.grid.width - 1, this.grid.height - 2);
    this.grid.knockDown(this.exit);
    this.guard = new WalkingGuard(this.grid, this.grid.tileAt(1, 1));
    this.footprints.add(this.guard.tile);
  }

  tick(): void {
    this.playedMs += ARCADE_TICK_MS;
    if (!this.guard.walk(TILES_PER_SECOND)) return;
    this.footprints.add(this.guard.tile);
    if (this.guard.tile === this.exit) this.outcome = "escaped";
    this.events.push(this.outcome ?? "step");
  }

  quit(): void {
    if (this.outcome) return;
    this.outcome = "gave-up";
    this.events.push("gave-up");
    this.wayOut = breadthFirstPath(this.grid.guardGraph, this.guard.nearestTile, this.exit) ?? [];
  }

  view(): GameView & { exit: Spot; wayOut: Spot[] } {
    const { grid, outcome } = this;
    return {
      player: grid.spotOf(this.guard.nearestTile),
      // An escape is ranked by its time alone.
      score: 0,
      seconds: this.playedMs / 1000,
      outcome,
      tiles: grid.drawn(),
      exit: grid.spotOf(this.exit),
      wayOut: this.wayOut.map((tile) => grid.spotOf(tile)),
    };
  }
}
