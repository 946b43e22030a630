import { Chase, type ChaseSetup } from "../../src/arcade/rules/chase.ts";
import type { Game } from "../../src/arcade/rules/game.ts";
import { loadMaze } from "../../src/arcade/rules/maze.ts";

/** A chase in the maze drawn by the rows, past its "Ready!", with chasers that always search. */
export function chaseIn(rows: string[], setup: Partial<ChaseSetup> = {}) {
  const { maze, diagnostics } = loadMaze(rows.join("\n"));
  if (!maze) throw new Error(diagnostics[0].message);
  const chase = new Chase(maze, { seed: 1, difficulty: 10, speed: 1, simple: false, ...setup });
  chase.phase = "playing";
  return chase;
}

/** Ticks until it is so, and returns the milliseconds that took. */
export function until(game: Game, done: () => boolean) {
  for (let ms = 0; ms < 120_000; ms += 5) {
    if (done()) return ms;
    game.tick();
  }
  throw new Error("It never happened.");
}
