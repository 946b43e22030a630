/** Walls and floor, drawn once in square pieces as they first come into view. */
import type { Grid } from "../../rules/grid.ts";
import { enlarged, newCanvas } from "./sprite.ts";

/** Walls are thinner than their tiles, which leaves room for a sprite that is wider than one. */
export const TILE_DOTS = 10;
export const PIECE_TILES = 10;
/** More than any view needs, and far fewer than the largest maze has. */
const MOST_PIECES = 120;

/** Colors as 0xRRGGBB. */
export interface Decor {
  rim: number;
  brick: number;
  mortar: number;
  floors: [number, number];
}

const DARK_FLOORS: Decor["floors"] = [0x08070d, 0x110f1a];
const GATE = 0xffd83c;

export const LEVEL_DECORS: Decor[] = [
  { rim: 0xe0568c, brick: 0x4a1838, mortar: 0x2c0e24, floors: DARK_FLOORS },
  { rim: 0x58c46a, brick: 0x17402a, mortar: 0x0c2618, floors: DARK_FLOORS },
  { rim: 0xe88a3a, brick: 0x522612, mortar: 0x30150a, floors: DARK_FLOORS },
  { rim: 0x9c8cf8, brick: 0x2c2660, mortar: 0x1a163a, floors: DARK_FLOORS },
];

export const CELLAR_DECOR: Decor = {
  rim: 0xb9c2c0,
  brick: 0x566468,
  mortar: 0x38424a,
  floors: [0x2a2620, 0x3d382c],
};

export const PIZZERIA_DECOR: Decor = {
  rim: 0x8f7fd0,
  brick: 0x2e2552,
  mortar: 0x1d1736,
  floors: [0x121018, 0x25222e],
};

/** Whether a point, in dots, lies in a wall that stands `inset` dots back from the floor. */
export function isInWall(grid: Grid, x: number, y: number, inset: number): boolean {
  const solid = (dotX: number, dotY: number): boolean => {
    const [column, row] = [Math.floor(dotX / TILE_DOTS), Math.floor(dotY / TILE_DOTS)];
    const inside = column >= 0 && column < grid.width && row >= 0 && row < grid.height;
    return inside && grid.ground[row * grid.width + column] === "wall";
  };
  return (
    solid(x - inset, y - inset) &&
    solid(x + inset, y - inset) &&
    solid(x - inset, y + inset) &&
    solid(x + inset, y + inset)
  );
}

export class Walls {
  readonly grid: Grid;
  readonly decor: Decor;
  private readonly drawsGates: boolean;
  private readonly pieces = new Map<string, HTMLCanvasElement>();

  constructor(grid: Grid, decor: Decor, drawsGates = true) {
    this.grid = grid;
    this.decor = decor;
    this.drawsGates = drawsGates;
  }

  /** The piece whose top left tile is given, at `tilePixels` a tile. */
  piece(column: number, row: number, tilePixels: number): HTMLCanvasElement {
    const key = `${column} ${row} ${tilePixels}`;
    let piece = this.pieces.get(key);
    if (!piece) {
      if (this.pieces.size >= MOST_PIECES) this.pieces.clear();
      piece = enlarged(this.paint(column, row), tilePixels / TILE_DOTS);
      this.pieces.set(key, piece);
    }
    return piece;
  }

  /** Call it when the wall on this tile is gone. */
  forget(tile: number): void {
    const spot = this.grid.spotOf(tile);
    for (const key of this.pieces.keys()) {
      const corner = key.split(" ").map(Number);
      const touches = (at: number, axis: number): boolean =>
        at >= corner[axis] - 1 && at <= corner[axis] + PIECE_TILES;
      if (spot.every(touches)) this.pieces.delete(key);
    }
  }

  private paint(column: number, row: number): HTMLCanvasElement {
    const width = Math.min(PIECE_TILES, this.grid.width - column) * TILE_DOTS;
    const height = Math.min(PIECE_TILES, this.grid.height - row) * TILE_DOTS;
    const image = new ImageData(width, height);
    const bytes = new DataView(image.data.buffer);
    for (let dot = 0; dot < width * height; dot++) {
      const x = column * TILE_DOTS + (dot % width);
      const y = row * TILE_DOTS + Math.floor(dot / width);
      bytes.setUint32(dot * 4, this.colorAt(x, y) * 256 + 255);
    }
    const pen = newCanvas(width, height);
    pen.putImageData(image, 0, 0);
    return pen.canvas;
  }

  private colorAt(x: number, y: number): number {
    const { grid, decor } = this;
    if (isInWall(grid, x, y, 3)) {
      const joint = y % 3 === 0 || (x + (y % 6 < 3 ? 3 : 0)) % 6 === 0;
      return joint ? decor.mortar : decor.brick;
    }
    if (isInWall(grid, x, y, 2)) return decor.rim;
    const [column, row] = [Math.floor(x / TILE_DOTS), Math.floor(y / TILE_DOTS)];
    if (this.drawsGates && this.isOnGate(grid.tileAt(column, row), x, y)) return GATE;
    return decor.floors[(column + row) % 2];
  }

  /** A gate is a dashed bar across the way. */
  private isOnGate(tile: number, x: number, y: number): boolean {
    const { grid } = this;
    if (grid.ground[tile] !== "gate") return false;
    const [along, across] = grid.isOpen(tile, "left") ? [y, x] : [x, y];
    return Math.abs((across % TILE_DOTS) - 4.5) < 1 && (along % TILE_DOTS) % 4 < 2;
  }
}
