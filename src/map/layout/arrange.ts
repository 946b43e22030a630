/** Finds a cell for each room. It uses no function that engines round differently. */
import { Random } from "../../core/random.ts";
import { NONE } from "../../graph/graph.ts";
import type { Point } from "../../building/game-map.ts";
import { type Grid, WALL } from "./grid.ts";

const NEAR_RINGS = 16;
const STEPS_PER_ROOM = 300;
const MOST_STEPS = 30_000;

/** The cheapest free cell in the nearest rings around a point. */
function bestCell(grid: Grid, room: number, [middleX, middleY]: Point): Point {
  let best: Point | null = null;
  let least = Infinity;
  let lastRing = Infinity;
  // Past the near rings it leaps, to get out from under a room of any size.
  for (let ring = 0, step = 1; ring <= lastRing; ring += step) {
    if (ring >= NEAR_RINGS) step = ring;
    for (let down = -ring; down <= ring; down += step) {
      const stride = Math.abs(down) === ring ? step : 2 * ring;
      for (let across = -ring; across <= ring; across += stride) {
        const [x, y] = [middleX + across, middleY + down];
        if (grid.at(x, y) !== NONE) continue;
        const cost = grid.cost(room, x, y);
        if (!best || cost < least) [best, least] = [[x, y], cost];
        lastRing = Math.min(lastRing, ring + 1);
      }
    }
  }
  return best as Point;
}

/** Breadth-first from the rooms that have a place, each beside the one that led to it. */
function grow(grid: Grid): void {
  const queue = grid.rooms.flatMap((_, room) => (grid.isPlaced(room) ? [room] : []));
  const place = (room: number, beside: number): void => {
    if (grid.isPlaced(room)) return;
    const near: Point = [Math.round(grid.x[beside]), Math.round(grid.y[beside])];
    grid.put(room, ...bestCell(grid, room, near));
    queue.push(room);
  };
  for (let next = 0, stray = 0; next < queue.length; next++) {
    for (const neighbor of grid.rooms[queue[next]].neighbors) place(neighbor, queue[next]);
    while (next + 1 === queue.length && stray < grid.rooms.length) place(stray++, queue[next]);
  }
}

/** Moves a room to a cell, trading places with whoever is there, unless that costs too much. */
function tryMove(grid: Grid, room: number, x: number, y: number, slack: number): void {
  const other = grid.at(x, y);
  if (other === WALL || other === room) return;
  const fromX = grid.x[room];
  const fromY = grid.y[room];
  if (other === NONE) {
    if (grid.cost(room, x, y) - grid.cost(room, fromX, fromY) >= slack) return;
  } else {
    const before = grid.cost(room, fromX, fromY) + grid.cost(other, x, y);
    grid.swapPositions(room, other);
    const after = grid.cost(room, x, y) + grid.cost(other, fromX, fromY);
    grid.swapPositions(room, other);
    if (after - before >= slack) return;
  }
  grid.put(room, x, y);
  grid.put(other, fromX, fromY);
}

/** Simulated annealing: early on it takes some moves for the worse, to get out of tangles. */
function anneal(grid: Grid, loose: number[], firstHeat: number): void {
  const random = new Random(1, "layout");
  const steps = Math.min(MOST_STEPS, STEPS_PER_ROOM * loose.length);
  for (let step = 0; step < steps; step++) {
    const room = loose[step % loose.length];
    const { neighbors } = grid.rooms[room];
    const beside = neighbors.length > 0 && random.chance(0.7) ? random.pick(neighbors) : room;
    const x = Math.round(grid.x[beside]) + random.between(-1, 1);
    const y = Math.round(grid.y[beside]) + random.between(-1, 1);
    const heat = firstHeat * Math.max(0, 1 - (1.1 * step) / steps);
    tryMove(grid, room, x, y, heat * random.fraction() * random.fraction());
  }
}

/** At least one room must have a place already. */
export function arrange(grid: Grid): void {
  const loose = grid.rooms.flatMap((_, room) => (grid.isPlaced(room) ? [] : [room]));
  grow(grid);
  // Among fixed rooms, one that strayed might find no free cell to come back by.
  anneal(grid, loose, grid.sketched ? 0 : 10);
}
