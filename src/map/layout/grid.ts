/** Rooms on a grid, one to a cell, and how well each sits there. The office is at (0, 0). */
import type { Door, Side } from "../../core/vocabulary.ts";
import { NONE } from "../../graph/graph.ts";
import type { Point } from "../../building/game-map.ts";

export interface GridRoom {
  neighbors: readonly number[];
  side: Side | null;
  /** The office door that it lies behind. */
  door: Door | null;
  /** Where the file put it, in cells. It need not be whole. */
  fixed: Point | null;
}

/** Stands in a cell that a fixed room covers. */
export const WALL = -2;

const DOOR_CELLS: Record<Door, Point> = { left: [-1, 0], right: [1, 0], vent: [0, -1] };

/** A long link in line with the grid would run through the rooms between its ends. */
function linkCost(across: number, down: number): number {
  const squared = across * across + down * down;
  if (squared <= 2) return squared;
  const inLine = across === 0 || down === 0 || across === down || across === -down;
  return 3 * Math.sqrt(squared) + squared / 2 + (inLine ? 2 : -2);
}

export class Grid {
  readonly rooms: GridRoom[];
  /** NaN until a room is placed. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The file has drawn part of the plan, so a loose room only has to lie near its neighbors. */
  readonly sketched: boolean;
  /** A building of this many rooms looks right when it reaches about this far from its middle. */
  private readonly reach: number;
  private readonly cells = new Map<number | string, number>();
  private readonly isWall: (x: number, y: number) => boolean;

  constructor(rooms: GridRoom[], isWall: (x: number, y: number) => boolean) {
    this.rooms = rooms;
    this.x = Float64Array.from(rooms, ({ fixed }) => fixed?.[0] ?? NaN);
    this.y = Float64Array.from(rooms, ({ fixed }) => fixed?.[1] ?? NaN);
    this.sketched = rooms.filter(({ fixed }) => fixed).length > 1;
    this.reach = this.sketched ? Infinity : Math.sqrt(rooms.length) * 0.75;
    this.isWall = isWall;
  }

  isPlaced(room: number): boolean {
    return !Number.isNaN(this.x[room]);
  }

  /** A room, NONE or WALL. */
  at(x: number, y: number): number {
    let room = this.cells.get(cellKey(x, y));
    if (room === undefined) this.cells.set(cellKey(x, y), (room = this.isWall(x, y) ? WALL : NONE));
    return room;
  }

  /** With NONE for the room, it empties the cell. */
  put(room: number, x: number, y: number): void {
    this.cells.set(cellKey(x, y), room);
    if (room === NONE) return;
    this.x[room] = x;
    this.y[room] = y;
  }

  /** To price a trade before making it: the cells stay as they are. */
  swapPositions(room: number, other: number): void {
    const x = this.x[room];
    const y = this.y[room];
    this.x[room] = this.x[other];
    this.y[room] = this.y[other];
    this.x[other] = x;
    this.y[other] = y;
  }

  /** Lower is better: short links, each room on its side, and a compact whole above the office. */
  cost(room: number, x: number, y: number): number {
    const { neighbors, side, door } = this.rooms[room];
    let cost = 0;
    for (const other of neighbors) {
      if (!this.isPlaced(other)) continue;
      const across = this.x[other] - x;
      const down = this.y[other] - y;
      cost += this.sketched ? across * across + down * down : linkCost(across, down);
      if (across * across === 1 && down * down === 1 && this.isCrossed(x, y, across, down))
        cost += 2;
    }
    if (door)
      cost += 6 * (Math.abs(x - DOOR_CELLS[door][0]) + Math.abs(y - DOOR_CELLS[door][1]) / 4);
    const strayed = side === "left" ? x + 1 : side === "right" ? 1 - x : 0;
    if (strayed > 0) cost += 2 * strayed;
    if (y > 0) cost += (6 * y) / this.reach;
    const outside = Math.max(Math.abs(x) - 1.2 * this.reach, -y - 1.5 * this.reach);
    return outside > 0 ? cost + outside : cost;
  }

  /** Whether the other diagonal of a square of cells is a link too. */
  private isCrossed(x: number, y: number, across: number, down: number): boolean {
    const beside = this.at(x + across, y);
    return beside >= 0 && this.rooms[beside].neighbors.includes(this.at(x, y + down));
  }
}

function cellKey(x: number, y: number): number | string {
  // Small integers make the fastest keys, but a file may put a room very far out.
  return Math.abs(x) < 0x4000 && Math.abs(y) < 0x4000 ? y * 0x8000 + x : `${x} ${y}`;
}
