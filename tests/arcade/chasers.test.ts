import { expect, test } from "vitest";
import type { ChaseSetup } from "../../src/arcade/rules/chase.ts";
import type { Heading } from "../../src/arcade/rules/grid.ts";
import { MINDS, PATROL_MS } from "../../src/arcade/rules/minds.ts";
import { depthFirstPath } from "../../src/graph/depth-first.ts";
import { chaseIn, until } from "./drawn.ts";

/** The first step of the chaser drawn as "?", and where its plan ends. */
function choice(rows: string[], mark: string, facing: Heading, setup?: Partial<ChaseSetup>) {
  const chase = chaseIn(
    rows.map((row) => row.replace("?", mark)),
    setup,
  );
  chase.guard.heading = facing;
  chase.tick();
  const [{ heading, plan, next }] = chase.chasers;
  return { heading, goal: chase.grid.spotOf(plan.at(-1) ?? next) };
}

// prettier-ignore
const DETOUR = [
  "#######",
  "# P  .#",
  "##### #",
  "## ## #",
  "##?   #",
  "#######",
];

// prettier-ignore
const RING = [
  "#########",
  "# P    .#",
  "# ##### #",
  "#   ?   #",
  "#########",
];

test("the bear takes Dijkstra's shortest path, even where it first leads away", () => {
  expect(choice(DETOUR, "R", "left")).toEqual({ heading: "right", goal: [2, 1] });
});

test("the bear counts a tunnel as one step", () => {
  expect(choice([" ?  .    P"], "R", "left").heading).toBe("left");
});

test("a further chaser takes the way nearest in a straight line, even into a dead end", () => {
  expect(choice(DETOUR, "W", "left").heading).toBe("up");
});

test.each(["R", "S", "N", "T"])("in simple mode, %s does the same", (mark) => {
  expect(choice(DETOUR, mark, "left", { simple: true }).heading).toBe("up");
});

test("the rabbit makes for four tiles ahead of the guard, where the bear follows him", () => {
  expect(choice(RING, "S", "right")).toEqual({ heading: "right", goal: [6, 1] });
  expect(choice(RING, "R", "right").heading).toBe("left");
});

test("the rabbit's aim stops at a wall", () => {
  expect(choice(RING, "S", "left").goal).toEqual([1, 1]);
});

test("the chicken follows from nine tiles, and flees to its corner from eight", () => {
  expect(choice(["#  ?        P.#"], "N", "left")).toEqual({ heading: "right", goal: [12, 0] });
  expect(choice(["#  ?       P.#"], "N", "left")).toEqual({ heading: "left", goal: [1, 0] });
});

test("the fox patrols every tile depth first, and then gives chase depth first", () => {
  const chase = chaseIn(DETOUR.map((row) => row.replace("?", "T")));
  const { grid, prey, random } = chase;
  const [{ tile }] = chase.chasers;
  const sight = { grid, prey, random, tile, ways: [], plan: [] };
  const mind = MINDS.fox();
  const patrol = mind({ ...sight, clockMs: 0 });
  const floor = [...grid.ground.keys()].filter((each) => grid.ground[each] === "floor");
  expect(new Set(patrol)).toEqual(new Set(floor));
  expect(patrol).toHaveLength(2 * (floor.length - 1));
  const pursuit = mind({ ...sight, plan: patrol, clockMs: PATROL_MS });
  expect([tile, ...pursuit]).toEqual(depthFirstPath(grid.chaserGraph, tile, prey.tile));
});

test.each([0, 4, 10])("at difficulty %i, it searches at that many forks in ten", (difficulty) => {
  const tries = Array.from({ length: 400 }, (_, seed) =>
    choice(RING, "R", "left", { seed, difficulty }),
  );
  const searched = tries.filter(({ goal }) => goal[1] === 1).length;
  expect(Math.abs(searched / 400 - difficulty / 10)).toBeLessThan(0.07);
  expect(new Set(tries.map(({ heading }) => heading)).size).toBe(difficulty === 10 ? 1 : 2);
});

test("even at difficulty 0, a chaser goes straight out of its pen", () => {
  const chase = chaseIn(["#########", "#   R   #", "#####-###", "#P.     #", "#########"], {
    difficulty: 0,
  });
  expect(until(chase, () => !chase.pen.has(chase.chasers[0].tile))).toBeLessThan(600);
});

test.each(["R", "S", "N", "T", "W"])("a walled-in %s does no harm", (mark) => {
  const chase = chaseIn([`#P.#${mark}#  ${mark.toLowerCase()} #`]);
  until(chase, () => chase.playedMs > 30_000);
  expect(chase.lives).toBe(3);
});
