import type { Random } from "../../core/random.ts";
import { NONE } from "../../graph/graph.ts";
import { type Grid, type Heading, opposite } from "./grid.ts";
import type { ChaserKind } from "./maze.ts";
import { leastBy, type Mind, MINDS, type Sight } from "./minds.ts";
import { ARCADE_TICK_MS, Mover } from "./mover.ts";

export const FRIGHT_MS = 5000;
export const FRIGHT_PACE = 0.7;
export const AWAY_MS = 8000;
export const HARMLESS_MS = 2000;

/** What the chasers share. */
export interface Hunt {
  readonly grid: Grid;
  readonly pen: ReadonlySet<number>;
  readonly prey: Sight["prey"];
  readonly random: Random;
  /** The chance, from 0 to 1, that a chaser follows its search at a fork. */
  readonly keenness: number;
  readonly simple: boolean;
  /** For each tile, a chaser's steps to the guard. */
  hopsToPrey(): Int32Array;
}

export class Chaser extends Mover {
  readonly kind: ChaserKind;
  /** The tiles that it means to walk after `next`. */
  plan: readonly number[] = [];
  /** Each of these counts down to 0. */
  waitMs: number;
  frightMs = 0;
  awayMs = 0;
  harmlessMs = 0;
  private clockMs = 0;
  private readonly home: number;
  private readonly hunt: Hunt;
  private readonly mind: Mind;

  constructor(hunt: Hunt, kind: ChaserKind, home: number, waitMs: number) {
    super(hunt.grid, home);
    this.hunt = hunt;
    this.kind = kind;
    this.home = home;
    this.waitMs = waitMs;
    this.mind = MINDS[hunt.simple ? "spare" : kind]();
  }

  /** Whether it can catch the guard or be eaten. */
  get solid(): boolean {
    return this.awayMs === 0 && this.harmlessMs === 0;
  }

  tick(tilesPerSecond: number): void {
    this.clockMs += ARCADE_TICK_MS;
    if (this.frightMs > 0) this.frightMs -= ARCADE_TICK_MS;
    if (this.awayMs > 0) {
      this.awayMs -= ARCADE_TICK_MS;
      return;
    }
    if (this.harmlessMs > 0) this.harmlessMs -= ARCADE_TICK_MS;
    if (this.waitMs > 0) this.waitMs -= ARCADE_TICK_MS;
    else this.walk(tilesPerSecond * (this.frightMs > 0 ? FRIGHT_PACE : 1));
  }

  frighten(): void {
    if (this.awayMs > 0) return;
    this.frightMs = FRIGHT_MS;
    this.plan = [];
    const hops = this.hunt.hopsToPrey();
    if (hops[this.next] < hops[this.tile]) this.turnAround();
  }

  sendHome(): void {
    this.standOn(this.home);
    this.plan = [];
    this.frightMs = this.waitMs = 0;
    this.awayMs = AWAY_MS;
    this.harmlessMs = HARMLESS_MS;
  }

  protected choose(arriving: boolean): Heading | null {
    const neighbors = this.grid.chaserGraph.neighbors[this.tile];
    if (neighbors.length === 0) return null;
    const ways = this.waysOn(neighbors, arriving);
    if (this.hunt.pen.has(this.tile)) this.plan = this.planOutOfPen(neighbors);
    else if (neighbors.length > 2 || !arriving) this.plan = this.planAtFork(ways);
    const [next = this.hunt.random.pick(ways), ...rest] = this.plan;
    this.plan = rest;
    return this.grid.headingTo(this.tile, next);
  }

  /** Without a plan it turns back, or into a gate, only where there is nothing else. */
  private waysOn(neighbors: readonly number[], arriving: boolean): readonly number[] {
    const behind = arriving ? this.grid.beside(this.tile, opposite(this.heading)) : NONE;
    const onward = neighbors.filter((tile) => tile !== behind);
    const outside = onward.filter((tile) => !this.hunt.pen.has(tile));
    return [outside, onward].find((ways) => ways.length > 0) ?? neighbors;
  }

  /** However easy the game, a chaser knows the way out of its own pen. */
  private planOutOfPen(neighbors: readonly number[]): number[] {
    const hops = this.hunt.hopsToPrey();
    if (hops[this.tile] === NONE || this.frightMs > 0) return [];
    return [leastBy(neighbors, (tile) => hops[tile])];
  }

  private planAtFork(ways: readonly number[]): readonly number[] {
    const { grid, prey, random, keenness } = this.hunt;
    if (this.frightMs > 0) {
      const hops = this.hunt.hopsToPrey();
      return [leastBy(ways, (tile) => -hops[tile])];
    }
    if (!random.chance(keenness)) return [];
    const { tile, plan, clockMs } = this;
    return this.mind({ grid, tile, ways, plan, prey, clockMs, random });
  }
}
