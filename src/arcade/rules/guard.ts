/** How the player's wishes become steps. */
import { type Heading, HEADINGS, opposite } from "./grid.ts";
import { Mover, TILE_UNITS } from "./mover.ts";

/** A turn pressed this little past its opening is still taken. */
const LATE_TURN_UNITS = TILE_UNITS * 0.3;

export abstract class Guard extends Mover {
  /** The directions being held, the newest first. */
  held: readonly Heading[] = [];
  /** Counts the wishes, so that a game can tell that the player is there. */
  wishes = 0;
  /** A turn that is yet to be taken. */
  protected wanted: Heading | null = null;

  /** A key, a button or a stick was pressed. */
  steer(heading: Heading): void {
    this.wishes++;
    this.wanted = heading;
    if (!this.moving || heading === this.heading) return;
    if (heading === opposite(this.heading)) {
      this.turnAround();
      this.wanted = null;
    } else if (this.progress <= LATE_TURN_UNITS && this.grid.isOpen(this.tile, heading)) {
      this.standOn(this.tile);
    }
  }

  /** A swipe or a click, which cannot be held. */
  dash(heading: Heading): void {
    this.steer(heading);
  }

  /** Stands still on the next tile. */
  abstract stop(): void;
}

/** The chase's guard runs on until a wall or the stop key. */
export class RunningGuard extends Guard {
  eatsWalls = false;
  private stopped = false;

  override steer(heading: Heading): void {
    this.stopped = false;
    super.steer(heading);
  }

  stop(): void {
    this.stopped = true;
    this.wanted = null;
  }

  protected choose(arriving: boolean): Heading | null {
    if (this.stopped) return null;
    const ways = [this.wanted, arriving ? this.heading : null, ...this.held];
    const way = ways.find((heading) => heading !== null && this.canGo(heading)) ?? null;
    if (way === this.wanted) this.wanted = null;
    return way;
  }

  private canGo(heading: Heading): boolean {
    if (this.grid.isOpen(this.tile, heading)) return true;
    return this.eatsWalls && this.grid.ground[this.grid.beside(this.tile, heading)] === "wall";
  }
}

/** This guard takes one step for a tap, walks while a key is held, and dashes to the next fork. */
export class WalkingGuard extends Guard {
  /** Unless it is null, he walks these tiles and no others, whatever the player wishes. */
  led: number[] | null = null;
  private dashing = false;

  override steer(heading: Heading): void {
    this.dashing = false;
    if (this.led) this.wishes++;
    else super.steer(heading);
  }

  override dash(heading: Heading): void {
    this.steer(heading);
    this.dashing = true;
  }

  stop(): void {
    this.dashing = false;
    this.wanted = null;
  }

  protected choose(arriving: boolean): Heading | null {
    if (this.led) return this.grid.headingTo(this.tile, this.led.shift() ?? this.tile);
    const wishes = this.wanted ? [this.wanted, ...this.held] : this.held;
    const way = wishes.find((heading) => this.grid.isOpen(this.tile, heading));
    const onward = way ?? (arriving ? this.wayOnward(wishes) : null);
    if (way || !onward) this.wanted = null;
    if (!onward) this.dashing = false;
    return onward;
  }

  /** With no wish open here: on along the corridor in a dash, or on to a turn one tile ahead. */
  private wayOnward(wishes: readonly Heading[]): Heading | null {
    const { grid, tile, heading } = this;
    const ways = HEADINGS.filter((way) => way !== opposite(heading) && grid.isOpen(tile, way));
    if (this.dashing && ways.length === 1) return ways[0];
    if (!ways.includes(heading)) return null;
    const inTheOpen = this.dashing && wishes.length === 0 && this.isBesideOpenFloor(ways);
    const turnAhead = wishes.some((wish) => grid.isOpen(grid.beside(tile, heading), wish));
    return inTheOpen || turnAhead ? heading : null;
  }

  /** In a room, the floor to the side goes on too, so it is no fork. */
  private isBesideOpenFloor(ways: Heading[]): boolean {
    const back = opposite(this.heading);
    return ways.every((way) => this.grid.isOpen(this.grid.beside(this.tile, way), back));
  }
}
