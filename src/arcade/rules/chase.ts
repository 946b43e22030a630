/** The chase: eat every pellet, and keep away from the band. */
import { Random } from "../../core/random.ts";
import { hopsFrom } from "../../graph/breadth-first.ts";
import type { Graph } from "../../graph/graph.ts";
import { Chaser, type Hunt } from "./chaser.ts";
import type { Game, GameEvent, GameView } from "./game.ts";
import { Grid, type Spot } from "./grid.ts";
import { RunningGuard } from "./guard.ts";
import type { Maze } from "./maze.ts";
import { ARCADE_TICK_MS } from "./mover.ts";

export const POINTS = { pellet: 10, superPellet: 50, chaser: 200, life: 150, wall: 5000 };
export const LIVES = 3;
export const GUARD_TILES_PER_SECOND = 6.5;
export const CHASER_TILES_PER_SECOND = 5.2;
/** The first four leave home this far apart. */
export const RELEASE_MS = 1500;
export const PHASE_MS = { ready: 2200, playing: Infinity, caught: 1600, cleared: 2000 };
/** Far more than two movers close in one tick, so that they cannot pass through each other. */
const TOUCH_TILES = 0.6;

export interface ChaseSetup {
  seed: number;
  /** From 0 to 10. */
  difficulty: number;
  /** 1 is normal. */
  speed: number;
  /** No chaser searches. */
  simple: boolean;
}

export interface ChaseView extends GameView {
  lives: number;
  level: number;
  phase: Chase["phase"];
  pellets: number;
  cheated: boolean;
  chasers: { kind: string; at: Spot; frightened: boolean; away: boolean }[];
}

export class Chase implements Game, Hunt {
  readonly maze: Maze;
  readonly setup: ChaseSetup;
  readonly random: Random;
  readonly events: GameEvent[] = ["start"];
  grid!: Grid;
  guard!: RunningGuard;
  chasers: Chaser[] = [];
  pellets = new Set<number>();
  superPellets = new Set<number>();
  /** The walls eaten on this level, in order. */
  rubble: number[] = [];
  /** Where and when a chaser was last eaten. */
  lastBite: { spot: Spot; atMs: number } | null = null;
  phase: keyof typeof PHASE_MS = "ready";
  phaseMs = 0;
  /** Runs only while everyone moves. */
  playedMs = 0;
  score = 0;
  lives = LIVES;
  level = 1;
  cheating = false;
  cheated = false;
  outcome: "caught" | "quit" | null = null;
  private scent: { graph: Graph; tile: number; hops: Int32Array } | null = null;

  constructor(maze: Maze, setup: ChaseSetup) {
    this.maze = maze;
    this.setup = setup;
    this.random = new Random(setup.seed, "chasers");
    this.layOut();
  }

  get pen(): Hunt["pen"] {
    return this.maze.pen;
  }

  get simple(): boolean {
    return this.setup.simple;
  }

  get prey(): Hunt["prey"] {
    return { tile: this.guard.nearestTile, heading: this.guard.heading };
  }

  get keenness(): number {
    return Math.min(10, this.setup.difficulty + this.level - 1) / 10;
  }

  /** Each level is faster than the last, and none is 1.8 times as fast as the first. */
  get pace(): number {
    return this.setup.speed * (1 + (0.8 * (this.level - 1)) / (this.level + 9));
  }

  hopsToPrey(): Int32Array {
    const [graph, tile] = [this.grid.chaserGraph, this.guard.nearestTile];
    if (this.scent?.graph !== graph || this.scent.tile !== tile) {
      this.scent = { graph, tile, hops: hopsFrom(graph, tile) };
    }
    return this.scent.hops;
  }

  cheat(on: boolean): void {
    this.cheating = this.guard.eatsWalls = on;
    this.cheated ||= on;
  }

  quit(): void {
    this.outcome ??= "quit";
  }

  tick(): void {
    this.phaseMs += ARCADE_TICK_MS;
    const eager = this.phase === "ready" && this.guard.wishes > 0;
    if (eager || this.phaseMs >= PHASE_MS[this.phase]) this.endPhase();
    if (this.phase !== "playing") return;
    this.playedMs += ARCADE_TICK_MS;
    this.moveGuard();
    if (this.pellets.size === 0) return this.clear();
    for (const chaser of this.chasers) chaser.tick(CHASER_TILES_PER_SECOND * this.pace);
    this.meetChasers();
  }

  view(): ChaseView {
    const { grid, score, outcome, lives, level, phase, cheated, pellets, superPellets } = this;
    return {
      player: grid.spotOf(this.guard.nearestTile),
      seconds: this.playedMs / 1000,
      tiles: grid.drawn((tile) => (pellets.has(tile) ? "." : superPellets.has(tile) ? "*" : " ")),
      pellets: pellets.size,
      chasers: this.chasers.map(({ kind, nearestTile, frightMs, awayMs }) => {
        return { kind, at: grid.spotOf(nearestTile), frightened: frightMs > 0, away: awayMs > 0 };
      }),
      score,
      outcome,
      lives,
      level,
      phase,
      cheated,
    };
  }

  private enter(phase: Chase["phase"]): void {
    this.phase = phase;
    this.phaseMs = 0;
  }

  private endPhase(): void {
    if (this.phase === "ready") {
      this.enter("playing");
    } else if (this.phase === "cleared") {
      this.level++;
      this.layOut();
    } else if (this.lives > 0) {
      this.takePlaces();
    } else {
      this.outcome = "caught";
    }
  }

  private layOut(): void {
    this.grid = new Grid(this.maze.grid.width, this.maze.grid.ground);
    this.pellets = new Set(this.maze.pellets);
    this.superPellets = new Set(this.maze.superPellets);
    this.rubble = [];
    this.takePlaces();
  }

  private takePlaces(): void {
    const held = this.guard?.held ?? [];
    this.guard = new RunningGuard(this.grid, this.maze.start);
    this.guard.held = held;
    this.guard.eatsWalls = this.cheating;
    this.chasers = this.maze.chasers.map(({ kind, home }, index) => {
      return new Chaser(this, kind, home, Math.min(index, 4) * RELEASE_MS);
    });
    this.lastBite = null;
    this.enter("ready");
  }

  private gain(points: number, event: GameEvent): void {
    this.score += points;
    this.events.push(event);
  }

  private moveGuard(): void {
    const { guard, grid } = this;
    const arrived = guard.walk(GUARD_TILES_PER_SECOND * this.pace);
    if (grid.ground[guard.next] === "wall") {
      grid.knockDown(guard.next);
      this.rubble.push(guard.next);
      this.gain(POINTS.wall, "wall");
    }
    if (!arrived) return;
    if (this.pellets.delete(guard.tile)) this.gain(POINTS.pellet, "pellet");
    if (this.superPellets.delete(guard.tile)) {
      this.gain(POINTS.superPellet, "super-pellet");
      for (const chaser of this.chasers) chaser.frighten();
    }
  }

  private clear(): void {
    this.gain(POINTS.life * this.lives, "cleared");
    this.enter("cleared");
  }

  private meetChasers(): void {
    const { spot } = this.guard;
    for (const chaser of this.chasers) {
      if (!chaser.solid || this.grid.stepsApart(spot, chaser.spot) > TOUCH_TILES) continue;
      if (chaser.frightMs === 0) {
        this.lives--;
        this.events.push("caught");
        return this.enter("caught");
      }
      this.lastBite = { spot: chaser.spot, atMs: this.playedMs };
      this.gain(POINTS.chaser, "chaser");
      chaser.sendHome();
    }
  }
}
