import fc from "fast-check";
import { expect, test } from "vitest";
import { carveMaze, Escape } from "../../src/arcade/rules/escape.ts";
import { runFor } from "../../src/arcade/rules/game.ts";
import { WalkingGuard } from "../../src/arcade/rules/guard.ts";
import { Random } from "../../src/core/random.ts";
import { breadthFirstPath, hopsFrom } from "../../src/graph/breadth-first.ts";
import { chaseIn, until } from "./drawn.ts";

test("every generated maze has exactly one path between any two cells", () => {
  const side = fc.integer({ min: 1, max: 30 });
  fc.assert(
    fc.property(side, side, fc.integer(), (across, down, seed) => {
      const grid = carveMaze([across, down], new Random(seed, "test"));
      const reached = hopsFrom(grid.guardGraph, grid.tileAt(1, 1)).filter((hops) => hops >= 0);
      const floor = grid.ground.filter((ground) => ground === "floor");
      // Connected, with one edge fewer than it has tiles, it is a tree.
      expect(floor).toHaveLength(2 * across * down - 1);
      expect(reached).toHaveLength(floor.length);
      expect(grid.guardGraph.edges).toHaveLength(2 * (floor.length - 1));
    }),
  );
});

test("a seed has its own maze, and always the same one", () => {
  const tiles = (seed: number) => new Escape("medium", seed).view().tiles;
  expect(tiles(4)).toEqual(tiles(4));
  expect(tiles(4)).not.toEqual(tiles(5));
});

test.each(["small", "medium", "large"] as const)(
  "the exit of a %s maze stops the timer",
  (size) => {
    const escape = new Escape(size, 7);
    const { grid, guard, exit } = escape;
    const way = breadthFirstPath(grid.guardGraph, guard.tile, exit)!.slice(1);
    for (const tile of way) {
      guard.steer(grid.headingTo(guard.tile, tile)!);
      until(escape, () => guard.tile === tile);
    }
    runFor(escape, 10);
    expect(escape.outcome).toBe("escaped");
    expect(escape.view().seconds).toBeCloseTo(way.length * 0.145);
  },
);

test("giving up shows the shortest way out", () => {
  const escape = new Escape("small", 7);
  expect(escape.view().wayOut).toEqual([]);
  escape.quit();
  const { wayOut, player, exit, outcome } = escape.view();
  expect([outcome, wayOut[0], wayOut.at(-1)]).toEqual(["gave-up", player, exit]);
  expect(wayOut).toHaveLength(hopsFrom(escape.grid.guardGraph, escape.exit)[escape.guard.tile] + 1);
});

// prettier-ignore
const BEND = [
  "########",
  "#P   ###",
  "#### ###",
  "#.     #",
  "########",
];

function endOf(wish: (guard: WalkingGuard) => void) {
  const { grid, maze } = chaseIn(BEND);
  const guard = new WalkingGuard(grid, maze.start);
  wish(guard);
  for (let tick = 0; tick < 600; tick++) guard.walk(7);
  return guard.spot;
}

test("a tap is one step, a held key walks to the wall, and a swipe runs to the next fork", () => {
  expect(endOf((guard) => guard.steer("right"))).toEqual([2, 1]);
  expect(endOf((guard) => (guard.held = ["right"]))).toEqual([4, 1]);
  expect(endOf((guard) => guard.dash("right"))).toEqual([4, 3]);
});

test("with two keys held, the guard takes whichever way is open", () => {
  expect(endOf((guard) => (guard.held = ["down", "right"]))).toEqual([6, 3]);
});
