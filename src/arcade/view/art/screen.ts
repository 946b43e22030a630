/** The tube's canvas, with a camera. Callers give places in tiles, and it draws in whole pixels. */
import type { Comfort } from "../../../view/comfort.ts";
import type { Grid, Spot } from "../../rules/grid.ts";
import { enlarged, newCanvas, paintSprite, type Sprite, SPRITE_DOTS } from "./sprite.ts";
import { PIECE_TILES, TILE_DOTS, type Walls } from "./walls.ts";

/** Past this the browser stretches the canvas, which costs less than filling a 4K one. */
const MOST_PIXELS = 1_300_000;
/** A tiny maze is shown no larger than one of this many rows. */
const FEWEST_ROWS = 11;
/** Without smooth scrolling, the view jumps when the guard leaves this middle part of it. */
const STEADY_PART = 0.56;

export interface Framing {
  focus: Spot;
  /** The maze is shown whole if its tiles can be this many CSS pixels wide. */
  leastTile: number;
  /** Otherwise the view scrolls, and shows about this many rows. */
  rows: number;
}

export class Screen {
  readonly pen: CanvasRenderingContext2D;
  comfort: Comfort;
  /** For animations that no rule depends on. */
  nowMs = 0;
  tilePixels = TILE_DOTS;
  /** Part of the maze is out of view. */
  scrolls = false;
  /** The pixel of the maze's top left corner. */
  private origin: Spot = [0, 0];
  private anchor: Spot | null = null;
  private density = 1;
  private pictures = new WeakMap<Sprite, HTMLCanvasElement>();

  constructor(canvas: HTMLCanvasElement, comfort: Comfort) {
    this.pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.comfort = comfort;
  }

  get size(): Spot {
    return [this.pen.canvas.width, this.pen.canvas.height];
  }

  get dotPixels(): number {
    return this.tilePixels / TILE_DOTS;
  }

  resize(cssWidth: number, cssHeight: number): void {
    this.density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (cssWidth * cssHeight)));
    this.pen.canvas.width = Math.max(1, Math.round(cssWidth * this.density));
    this.pen.canvas.height = Math.max(1, Math.round(cssHeight * this.density));
  }

  /** Blanks the screen and points the camera. */
  frame(grid: Grid, { focus, leastTile, rows }: Framing): void {
    const [width, height] = this.size;
    const sides = [grid.width, grid.height];
    const fitted = Math.min(width / grid.width, height / Math.max(grid.height, FEWEST_ROWS));
    const least = leastTile * this.density;
    this.scrolls = fitted < least;
    const scrolling = Math.max(Math.min(width, height) / rows, Math.min(least, height / 15));
    this.zoom(Math.max(1, Math.floor(this.scrolls ? scrolling : fitted)));
    const center = this.comfort.lessMotion ? this.steadied(focus) : focus;
    this.origin = this.size.map((room, axis) => {
      const spare = room - sides[axis] * this.tilePixels;
      const following = room / 2 - (center[axis] + 0.5) * this.tilePixels;
      return Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, following)));
    }) as Spot;
    this.wash("#08070d");
  }

  /** The pixel at the middle of a spot. */
  pixelOf([column, row]: Spot): Spot {
    const { origin, tilePixels } = this;
    return [origin[0] + (column + 0.5) * tilePixels, origin[1] + (row + 0.5) * tilePixels];
  }

  /** The first and the last tile in view. They may lie outside the maze. */
  inView(): [Spot, Spot] {
    const tileAt = (pixel: number, axis: number): number =>
      Math.floor((pixel - this.origin[axis]) / this.tilePixels);
    return [[0, 0].map(tileAt) as Spot, this.size.map(tileAt) as Spot];
  }

  eachTileInView(grid: Grid, visit: (tile: number, spot: Spot) => void, stride = 1): void {
    const [first, [right, bottom]] = this.inView();
    const [left, top] = first.map((at) => Math.max(0, at - (at % stride)));
    for (let row = top; row <= bottom && row < grid.height; row += stride) {
      for (let column = left; column <= right && column < grid.width; column += stride) {
        visit(row * grid.width + column, [column, row]);
      }
    }
  }

  walls(walls: Walls): void {
    const draw = (_: number, [column, row]: Spot): void => {
      const piece = walls.piece(column, row, this.tilePixels);
      this.pen.drawImage(piece, ...this.pixelOf([column - 0.5, row - 0.5]));
    };
    this.eachTileInView(walls.grid, draw, PIECE_TILES);
  }

  sprite(sprite: Sprite, spot: Spot, scale = 1): void {
    const [x, y] = this.pixelOf(spot);
    const picture = this.pictureOf(sprite);
    const side = Math.round(picture.width * scale);
    this.pen.drawImage(picture, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  }

  /** A square in the pen's color. */
  dot(spot: Spot, dots: number): void {
    const [x, y] = this.pixelOf(spot);
    const side = Math.max(2, Math.round(dots * this.dotPixels));
    this.pen.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  }

  /** Joins neighboring spots, and lifts the pen where a tunnel wraps. */
  line(spots: readonly Spot[], color: string, dots: number): void {
    const { pen } = this;
    pen.beginPath();
    spots.forEach((spot, index) => {
      const joined =
        index > 0 && spot.every((at, axis) => Math.abs(at - spots[index - 1][axis]) < 2);
      pen[joined ? "lineTo" : "moveTo"](...this.pixelOf(spot));
    });
    pen.strokeStyle = color;
    pen.lineWidth = Math.max(2, dots * this.dotPixels);
    pen.stroke();
  }

  text(text: string, spot: Spot, color: string, tiles = 1): void {
    const { pen } = this;
    pen.font = `${Math.round(this.tilePixels * tiles)}px VT323, monospace`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = color;
    pen.fillText(text, ...this.pixelOf(spot));
  }

  wash(color: string): void {
    this.pen.fillStyle = color;
    this.pen.fillRect(0, 0, ...this.size);
  }

  /** A slow rise and fall, in tiles. */
  bob(): number {
    return this.comfort.lessMotion ? 0 : Math.round(Math.sin(this.nowMs / 220)) / TILE_DOTS;
  }

  /** Applies the player's brightness. A CSS filter would cost far more without a GPU. */
  expose(): void {
    const { pen } = this;
    const { brightness } = this.comfort;
    if (brightness < 1) this.wash(`rgb(0 0 0 / ${1 - brightness})`);
    if (brightness <= 1) return;
    pen.save();
    pen.globalCompositeOperation = "lighter";
    pen.globalAlpha = brightness - 1;
    pen.drawImage(pen.canvas, 0, 0);
    pen.restore();
  }

  private zoom(tilePixels: number): void {
    if (tilePixels !== this.tilePixels) this.pictures = new WeakMap();
    this.tilePixels = tilePixels;
  }

  private steadied(focus: Spot): Spot {
    const last = this.anchor ?? focus;
    this.anchor = focus.map((at, axis) => {
      const strayed = Math.abs(at - last[axis]) * this.tilePixels * 2;
      return strayed > this.size[axis] * STEADY_PART ? at : last[axis];
    }) as Spot;
    return this.anchor;
  }

  private pictureOf(sprite: Sprite): HTMLCanvasElement {
    let picture = this.pictures.get(sprite);
    if (!picture) {
      const pen = newCanvas(SPRITE_DOTS, SPRITE_DOTS);
      paintSprite(pen, sprite);
      picture = enlarged(pen.canvas, this.dotPixels);
      this.pictures.set(sprite, picture);
    }
    return picture;
  }
}
