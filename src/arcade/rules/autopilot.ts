/** Plays the chase behind the cabinet's menu. */
import { breadthFirstPath, hopsFrom } from "../../graph/breadth-first.ts";
import { NONE } from "../../graph/graph.ts";
import type { Chase } from "./chase.ts";
import { leastBy } from "./minds.ts";

const WARY_TILES = 2;

/** The next tile toward the nearest food that no chaser bars, or else away from the chasers. */
function bestStep(chase: Chase, from: number): number {
  const { grid, pellets, superPellets, chasers } = chase;
  const threats = chasers.filter(({ awayMs, frightMs }) => awayMs === 0 && frightMs < 800);
  const reaches = threats.map(({ next }) => hopsFrom(grid.chaserGraph, next));
  const margin = (tile: number): number =>
    Math.min(...reaches.map((hops) => (hops[tile] === NONE ? Infinity : hops[tile])));
  const mine = hopsFrom(grid.guardGraph, from);
  const safe = grid.guardGraph.keeping(({ to }) => margin(to) > Math.min(mine[to], 4) + WARY_TILES);
  const hops = hopsFrom(safe, from);
  const food = [...pellets, ...superPellets].filter((tile) => hops[tile] > 0);
  if (food.length === 0) return leastBy(grid.guardGraph.neighbors[from], (tile) => -margin(tile));
  const nearest = leastBy(food, (tile) => hops[tile]);
  return breadthFirstPath(safe, from, nearest)?.[1] ?? from;
}

/** Returns the function to call before each tick. */
export function autopilot(chase: Chase): () => void {
  let plannedAt = NONE;
  return () => {
    const { guard, grid, phase } = chase;
    // It turns just after each tile, which the guard still allows.
    const planned = guard.moving && (guard.tile === plannedAt || guard.nearestTile !== guard.tile);
    if (phase !== "playing" || planned) return;
    plannedAt = guard.tile;
    const heading = grid.headingTo(guard.tile, bestStep(chase, guard.tile));
    if (heading) guard.steer(heading);
  };
}
