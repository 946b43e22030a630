/** The whole maze in a corner of the screen, for when it does not fit. */
import type { Chase } from "../../rules/chase.ts";
import type { ChaserKind } from "../../rules/maze.ts";
import type { Screen } from "../art/screen.ts";
import { newCanvas } from "../art/sprite.ts";

export const CHASER_COLORS: Record<ChaserKind, string> = {
  bear: "#e0964a",
  rabbit: "#b596f8",
  chicken: "#ffd83c",
  fox: "#ff6a5a",
  spare: "#b4b6c8",
};

/** The most of the screen's width and height that it takes. */
const SHARE = 0.28;

export class Radar {
  private readonly chase: Chase;
  /** One pixel a tile. */
  private readonly plan: CanvasRenderingContext2D;
  private shown = new Set<number>();

  constructor(chase: Chase) {
    this.chase = chase;
    this.plan = newCanvas(chase.grid.width, chase.grid.height);
    this.shown = new Set(chase.pellets);
    for (const tile of chase.grid.ground.keys()) this.mark(tile);
  }

  paint(screen: Screen): void {
    const { grid, guard, chasers } = this.chase;
    const { pen } = screen;
    const [width, height] = screen.size;
    const fitted = Math.min(width / grid.width, height / grid.height) * SHARE;
    const scale = fitted < 1 ? fitted : Math.round(fitted);
    const [across, down] = [grid.width * scale, grid.height * scale];
    // It keeps to the top right, unless the guard comes there.
    const [guardX, guardY] = screen.pixelOf(guard.spot);
    const berth = screen.tilePixels * 3;
    const inTheWay = guardX > width - across - berth && guardY < down + berth;
    const [left, top] = [width - across - 6, inTheWay ? height - down - 6 : 6];
    this.dropEaten();
    pen.imageSmoothingEnabled = scale < 1;
    pen.fillStyle = "#8a84a0";
    pen.fillRect(left - 1, top - 1, across + 2, down + 2);
    pen.drawImage(this.plan.canvas, left, top, across, down);
    const blip = (tile: number, color: string): void => {
      const [column, row] = grid.spotOf(tile);
      pen.fillStyle = color;
      pen.fillRect(left + column * scale - 2, top + row * scale - 2, scale + 4, scale + 4);
    };
    for (const { nearestTile, kind } of chasers) blip(nearestTile, CHASER_COLORS[kind]);
    blip(guard.nearestTile, "#7fc0ff");
  }

  private dropEaten(): void {
    const { pellets } = this.chase;
    if (this.shown.size === pellets.size) return;
    for (const tile of this.shown) {
      if (!pellets.has(tile) && this.shown.delete(tile)) this.mark(tile);
    }
  }

  private mark(tile: number): void {
    const { grid, pellets } = this.chase;
    const bare = grid.ground[tile] === "wall" ? "#2e2840" : "#08070d";
    this.plan.fillStyle = pellets.has(tile) ? "#b8a880" : bare;
    this.plan.fillRect(...grid.spotOf(tile), 1, 1);
  }
}
