import { type Grid, type Heading, opposite, type Spot, STEPS } from "./grid.ts";

/** Finer than a night's tick, so that a key takes effect within the frame it was pressed in. */
export const ARCADE_TICK_MS = 5;

/** The way from one tile to the next, in whole units, so that every engine agrees. */
export const TILE_UNITS = 100_000;

/** Anyone who goes from tile to tile, and chooses a way at each. */
export abstract class Mover {
  readonly grid: Grid;
  /** The tile last stood on. */
  tile: number;
  /** The same as `tile` while standing. */
  next: number;
  heading: Heading = "down";
  /** Units from `tile` toward `next`. */
  progress = 0;
  /** Units in all, for the legs. */
  walked = 0;

  constructor(grid: Grid, tile: number) {
    this.grid = grid;
    this.tile = this.next = tile;
  }

  get moving(): boolean {
    return this.next !== this.tile;
  }

  get nearestTile(): number {
    return this.progress * 2 < TILE_UNITS ? this.tile : this.next;
  }

  /** In a tunnel it lies up to a tile outside the grid. */
  get spot(): Spot {
    const [column, row] = this.grid.spotOf(this.tile);
    const [across, along] = STEPS[this.heading];
    const part = this.progress / TILE_UNITS;
    return [column + across * part, row + along * part];
  }

  /** Moves for one tick. Returns whether it reached a tile. */
  walk(tilesPerSecond: number): boolean {
    if (!this.moving && !this.setOff(false)) return false;
    const units = Math.round((tilesPerSecond * TILE_UNITS * ARCADE_TICK_MS) / 1000);
    this.progress += units;
    this.walked += units;
    if (this.progress < TILE_UNITS) return false;
    const spare = this.progress - TILE_UNITS;
    this.standOn(this.next);
    if (this.setOff(true)) this.progress = spare;
    return true;
  }

  standOn(tile: number): void {
    this.tile = this.next = tile;
    this.progress = 0;
  }

  turnAround(): void {
    if (!this.moving) return;
    [this.tile, this.next] = [this.next, this.tile];
    this.progress = TILE_UNITS - this.progress;
    this.heading = opposite(this.heading);
  }

  /** The way on from `tile`, or null to stand. `arriving` is false after standing still. */
  protected abstract choose(arriving: boolean): Heading | null;

  private setOff(arriving: boolean): boolean {
    const heading = this.choose(arriving);
    if (heading === null) return false;
    this.heading = heading;
    this.next = this.grid.beside(this.tile, heading);
    return true;
  }
}
