/** Each chaser's search. A plan is the tiles to walk, without the one underfoot. */
import type { Random } from "../../core/random.ts";
import { breadthFirstPath, hopsFrom } from "../../graph/breadth-first.ts";
import { depthFirstPath, DepthFirstWalk } from "../../graph/depth-first.ts";
import { NONE } from "../../graph/graph.ts";
import { aStarPath, dijkstraPath } from "../../graph/least-cost.ts";
import type { Grid, Heading } from "./grid.ts";
import type { ChaserKind } from "./maze.ts";

export const AMBUSH_TILES = 4;
export const SHY_TILES = 8;
export const PATROL_MS = 7000;
export const PURSUIT_MS = 13_000;
const PATROL_PLAN_TILES = 30;

/** What a chaser knows at a fork. */
export interface Sight {
  grid: Grid;
  tile: number;
  /** The neighbors other than the one it came from. */
  ways: readonly number[];
  /** What is left of its last plan. */
  plan: readonly number[];
  prey: { tile: number; heading: Heading };
  /** Since the chasers last left home. */
  clockMs: number;
  random: Random;
}

export type Mind = (sight: Sight) => readonly number[];

function planOf(path: number[] | null): number[] {
  return path?.slice(1) ?? [];
}

export function leastBy(tiles: readonly number[], measure: (tile: number) => number): number {
  return tiles.reduce((best, tile) => (measure(tile) < measure(best) ? tile : best));
}

const hunt: Mind = ({ grid, tile, prey }) =>
  planOf(dijkstraPath(grid.chaserGraph, tile, prey.tile));

const ambush: Mind = ({ grid, tile, prey }) => {
  let ahead = prey.tile;
  for (let step = 0; step < AMBUSH_TILES && grid.isOpen(ahead, prey.heading); step++) {
    ahead = grid.beside(ahead, prey.heading);
    // It is already in the guard's way, so it closes in.
    if (ahead === tile) return planOf(aStarTo(grid, tile, prey.tile));
  }
  return planOf(aStarTo(grid, tile, ahead));
};

export function aStarTo(grid: Grid, start: number, goal: number): number[] | null {
  const goalSpot = grid.spotOf(goal);
  const estimate = (tile: number): number => grid.stepsApart(grid.spotOf(tile), goalSpot);
  return aStarPath(grid.chaserGraph, start, goal, estimate);
}

/** The tile nearest the bottom left that can be reached from `start`. */
function cornerFrom(grid: Grid, start: number): number {
  const hops = hopsFrom(grid.chaserGraph, start);
  const reached = [...hops.keys()].filter((tile) => hops[tile] !== NONE);
  return leastBy(reached, (tile) => (tile % grid.width) - Math.floor(tile / grid.width));
}

function shy(): Mind {
  let corner: number | undefined;
  return ({ grid, tile, prey }) => {
    const plan = planOf(breadthFirstPath(grid.chaserGraph, tile, prey.tile));
    if (plan.length > SHY_TILES) return plan;
    corner ??= cornerFrom(grid, tile);
    return planOf(breadthFirstPath(grid.chaserGraph, tile, corner));
  };
}

function patrolPlan({ grid, random }: Sight, walk: DepthFirstWalk): number[] {
  const plan: number[] = [];
  while (plan.length < PATROL_PLAN_TILES && walk.trail.length > 0) {
    const next = walk.step(grid.guardGraph.neighbors[walk.trail[walk.trail.length - 1]], random);
    if (next !== NONE) plan.push(next);
  }
  return plan;
}

function prowl(): Mind {
  let walk: DepthFirstWalk | null = null;
  return (sight) => {
    const { grid, tile, prey, plan, clockMs } = sight;
    const patrolling = clockMs % (PATROL_MS + PURSUIT_MS) < PATROL_MS;
    // A new depth-first search from each fork could send it to and fro for ever.
    if (plan.length > 0 && patrolling === (walk !== null)) return plan;
    if (patrolling) {
      if (walk?.trail.at(-1) !== tile) walk = new DepthFirstWalk(tile);
      return patrolPlan(sight, walk);
    }
    walk = null;
    return planOf(depthFirstPath(grid.chaserGraph, tile, prey.tile));
  };
}

const beeline: Mind = ({ grid, ways, prey }) => {
  const [preyColumn, preyRow] = grid.spotOf(prey.tile);
  const squared = (tile: number): number => {
    const [column, row] = grid.spotOf(tile);
    return (column - preyColumn) ** 2 + (row - preyRow) ** 2;
  };
  return [leastBy(ways, squared)];
};

/** Each call makes a mind with a memory of its own. */
export const MINDS: Record<ChaserKind, () => Mind> = {
  bear: () => hunt,
  rabbit: () => ambush,
  chicken: shy,
  fox: prowl,
  spare: () => beeline,
};
