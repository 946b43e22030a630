import type { Guard } from "./guard.ts";
import type { Spot } from "./grid.ts";
import { ARCADE_TICK_MS } from "./mover.ts";

export type GameEvent =
  | "start"
  | "pellet"
  | "super-pellet"
  | "wall"
  | "chaser"
  | "caught"
  | "cleared"
  | "step"
  | "escaped"
  | "gave-up"
  | "line"
  | "found"
  | "lights-out";

export interface GameView {
  player: Spot;
  score: number;
  seconds: number;
  outcome: string | null;
  /** One text a row, as in a maze file. */
  tiles: string[];
}

/** What the cabinet needs of whatever it plays. */
export interface Game {
  readonly guard: Guard;
  readonly outcome: string | null;
  /** What has happened, for the sound. Whoever listens empties it. */
  readonly events: GameEvent[];
  tick(): void;
  /** Ends the game early. */
  quit(): void;
  view(): GameView;
}

/** Runs that many seconds of ticks, and stops at an ending. */
export function runFor(game: Game, seconds: number): void {
  const ticks = Math.round((seconds * 1000) / ARCADE_TICK_MS);
  for (let tick = 0; tick < ticks && game.outcome === null; tick++) game.tick();
}
