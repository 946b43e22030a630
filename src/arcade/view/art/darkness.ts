/** A sheet of dark over the picture, with holes where there is light. It is drawn dot for dot. */
import { type Grid, type Heading, type Spot, STEPS } from "../../rules/grid.ts";
import type { Screen } from "./screen.ts";
import { newCanvas } from "./sprite.ts";
import { isInWall, TILE_DOTS } from "./walls.ts";

const RAYS = 72;
const RAY_STEP_TILES = 0.1;
/** Light goes this far into a wall, so that the wall itself shows. */
const SOAK_TILES = 0.4;
const GLOW_TILES = 3;
const BEAM = { tiles: 9, radians: 1.25, turnMs: 45 };

export class Darkness {
  /** Every tile that light has fallen on. */
  readonly seen = new Set<number>();
  private readonly grid: Grid;
  private readonly pen = newCanvas(1, 1);
  private aim: { radians: number; atMs: number } | null = null;

  constructor(grid: Grid) {
    this.grid = grid;
  }

  /** `light` makes the holes. `depth` is from 0 to 1. */
  cover(screen: Screen, depth: number, light: () => void): void {
    const { pen } = this;
    const [[left, top]] = screen.inView();
    const [width, height] = screen.size.map((side) => Math.ceil(side / screen.tilePixels) + 1);
    // Setting the size also clears the sheet and resets the pen.
    Object.assign(pen.canvas, { width: width * TILE_DOTS, height: height * TILE_DOTS });
    pen.scale(TILE_DOTS, TILE_DOTS);
    pen.fillStyle = `rgb(3 2 8 / ${depth})`;
    pen.fillRect(0, 0, width, height);
    pen.translate(0.5 - left, 0.5 - top);
    pen.globalCompositeOperation = "destination-out";
    light();
    const [x, y] = screen.pixelOf([left - 0.5, top - 0.5]);
    screen.pen.imageSmoothingEnabled = false;
    screen.pen.drawImage(pen.canvas, x, y, width * screen.tilePixels, height * screen.tilePixels);
  }

  /** Lets a little through wherever light has been. */
  remember(screen: Screen, strength: number): void {
    this.pen.fillStyle = `rgb(0 0 0 / ${strength})`;
    screen.eachTileInView(this.grid, (tile, [column, row]) => {
      if (this.seen.has(tile)) this.pen.fillRect(column - 0.5, row - 0.5, 1, 1);
    });
  }

  glow(spot: Spot, tiles: number): void {
    this.shine(spot, tiles, 0, Math.PI * 2);
  }

  /** A faint light that walls do not stop. */
  spill(spot: Spot, tiles: number): void {
    this.fadeAround(spot, tiles, "rgb(0 0 0 / 50%)");
    this.pen.fillRect(spot[0] - tiles, spot[1] - tiles, tiles * 2, tiles * 2);
  }

  flashlight(screen: Screen, spot: Spot, heading: Heading): void {
    const wanted = Math.atan2(STEPS[heading][1], STEPS[heading][0]);
    const { radians, atMs } = this.aim ?? { radians: wanted, atMs: 0 };
    const turn = Math.atan2(Math.sin(wanted - radians), Math.cos(wanted - radians));
    const part = 1 - Math.exp((atMs - screen.nowMs) / BEAM.turnMs);
    this.aim = { radians: radians + turn * part, atMs: screen.nowMs };
    this.glow(spot, GLOW_TILES);
    this.shine(spot, BEAM.tiles, this.aim.radians - BEAM.radians / 2, BEAM.radians);
  }

  private fadeAround(spot: Spot, tiles: number, core: string): void {
    const fade = this.pen.createRadialGradient(...spot, tiles * 0.35, ...spot, tiles);
    fade.addColorStop(0, core);
    fade.addColorStop(1, "transparent");
    this.pen.fillStyle = fade;
  }

  private shine(spot: Spot, tiles: number, fromRadians: number, radians: number): void {
    const { pen } = this;
    this.fadeAround(spot, tiles, "black");
    pen.beginPath();
    pen.moveTo(...spot);
    for (let ray = 0; ray <= RAYS; ray++) {
      pen.lineTo(...this.cast(spot, fromRadians + (radians * ray) / RAYS, tiles));
    }
    pen.fill();
  }

  private cast([column, row]: Spot, radians: number, tiles: number): Spot {
    const { grid } = this;
    const [across, along] = [Math.cos(radians), Math.sin(radians)];
    let reach = 0;
    for (; reach < tiles; reach += RAY_STEP_TILES) {
      const [x, y] = [column + 0.5 + across * reach, row + 0.5 + along * reach];
      if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) break;
      if (reach < tiles * 0.8) this.seen.add(Math.floor(y) * grid.width + Math.floor(x));
      if (isInWall(grid, x * TILE_DOTS, y * TILE_DOTS, 4)) break;
    }
    return [column + across * (reach + SOAK_TILES), row + along * (reach + SOAK_TILES)];
  }
}
