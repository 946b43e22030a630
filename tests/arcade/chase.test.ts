import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { autopilot } from "../../src/arcade/rules/autopilot.ts";
import { runFor } from "../../src/arcade/rules/game.ts";
import { type Heading, HEADINGS } from "../../src/arcade/rules/grid.ts";
import { chaseIn, until } from "./drawn.ts";

const shipped = (file: string) => readFileSync(`rooms/mazes/${file}`, "utf8").split("\n");

// prettier-ignore
const SIDE_HALL = [
  "########",
  "#P    .#",
  "### ####",
  "### ####",
  "########",
];

function running(...setup: Parameters<typeof chaseIn>) {
  const chase = chaseIn(...setup);
  chase.guard.steer("right");
  return chase;
}

describe("moving", () => {
  test("the guard runs on until a wall", () => {
    const chase = running(["#.P   #"]);
    runFor(chase, 2);
    expect(chase.view().player).toEqual([5, 0]);
  });

  test("a turn pressed early is taken at the next opening", () => {
    const chase = running(SIDE_HALL);
    chase.tick();
    chase.guard.steer("down");
    runFor(chase, 2);
    expect(chase.view().player).toEqual([3, 3]);
  });

  test("a turn pressed a moment late is taken too", () => {
    const chase = running(SIDE_HALL);
    until(chase, () => chase.guard.spot[0] > 3.2);
    chase.guard.steer("down");
    runFor(chase, 2);
    expect(chase.view().player).toEqual([3, 3]);
  });

  test("turning back needs no opening", () => {
    const chase = running(SIDE_HALL);
    until(chase, () => chase.guard.spot[0] > 1.5);
    chase.guard.steer("left");
    runFor(chase, 0.05);
    expect(chase.guard.spot[0]).toBeLessThan(1.3);
  });

  test("the stop key stops on the next tile", () => {
    const chase = running(SIDE_HALL);
    chase.tick();
    chase.guard.stop();
    runFor(chase, 2);
    expect(chase.guard.spot).toEqual([2, 1]);
  });

  test("an open edge wraps to the other side", () => {
    const chase = running(["  #.P"]);
    runFor(chase, 2);
    expect(chase.view().player).toEqual([1, 0]);
  });

  test("a gate stops the guard, and lets a chaser through", () => {
    const chase = running(["#.P -R#"]);
    until(chase, () => chase.lives === 2);
    expect(chase.guard.spot).toEqual([3, 0]);
  });
});

describe("scoring", () => {
  test("a pellet is 10 and a super pellet 50", () => {
    const chase = running(["#.P..*#"]);
    runFor(chase, 2);
    expect(chase.score).toBe(70);
  });

  test("the last pellet clears the maze, super pellets or not, for 150 a life", () => {
    const chase = running(["#*P..#"]);
    chase.lives = 2;
    until(chase, () => chase.phase === "cleared");
    expect(chase.score).toBe(20 + 300);
  });

  test("the next level has its pellets back, and is faster and keener", () => {
    const chase = running(["#P.#"], { difficulty: 3 });
    until(chase, () => chase.level === 2);
    expect(chase.view()).toMatchObject({ pellets: 1, player: [1, 0], lives: 3 });
    expect(chase.pace).toBeGreaterThan(1);
    expect(chase.keenness).toBe(0.4);
  });
});

describe("lives", () => {
  test("after a catch everyone is back at the start, and the pellets stay eaten", () => {
    const chase = running(["#.P..     R#"]);
    until(chase, () => chase.phase === "ready");
    expect(chase.view()).toMatchObject({ lives: 2, player: [2, 0], pellets: 1 });
    expect(chase.view().chasers[0].at).toEqual([10, 0]);
  });

  test("the third catch ends the game", () => {
    const chase = chaseIn(["#.P R#"]);
    runFor(chase, 60);
    expect(chase.view()).toMatchObject({ lives: 0, outcome: "caught" });
  });

  test.each([1, 2, 3, 4])("nobody passes through a chaser %i tiles off, at top speed", (gap) => {
    for (const row of [`#.P${" ".repeat(gap)}R #`, `${" ".repeat(gap - 1)}R #.P`]) {
      const chase = running([row], { speed: 2 });
      chase.level = 1000;
      runFor(chase, 0.2);
      expect(chase.lives).toBe(2);
    }
  });
});

describe("a super pellet", () => {
  function frightened(row: string) {
    const chase = running([row]);
    const [chaser] = chase.chasers;
    until(chase, () => chaser.frightMs > 0);
    return { chase, chaser };
  }

  test("makes the chasers flee for 5 s, 30% slower", () => {
    const { chase, chaser } = frightened(`#.P*   R${" ".repeat(60)}#`);
    chase.guard.stop();
    const [before] = chaser.spot;
    expect(until(chase, () => chaser.frightMs === 0)).toBeCloseTo(5000, -2);
    expect(chaser.spot[0] - before).toBeCloseTo(5.2 * 0.7 * 5, 1);
  });

  test("an eaten chaser is 200, returns after 8 s, and is harmless for 2 s", () => {
    const { chase, chaser } = frightened("#.P*  R#");
    until(chase, () => chaser.awayMs > 0);
    expect(chase.score).toBe(250);
    expect(until(chase, () => chaser.awayMs === 0)).toBe(8000);
    expect(until(chase, () => chaser.solid)).toBe(2000);
    expect(chase.score).toBe(250);
    until(chase, () => chase.lives === 2);
  });
});

test("the cheat eats walls for 5,000 each, and the game stays marked after it", () => {
  const chase = running(["#.P####"]);
  chase.cheat(true);
  until(chase, () => chase.score === 10_000);
  chase.cheat(false);
  runFor(chase, 1);
  expect(chase.view()).toMatchObject({ tiles: ["#.   ##"], score: 10_000, cheated: true });
  expect(chase.maze.grid.drawn()).toEqual(["#  ####"]);
});

test("the same seed and keys give the same game, and nobody ever stands in a wall", () => {
  const keys = fc.array(fc.constantFrom(...HEADINGS), { minLength: 20, maxLength: 40 });
  const play = (seed: number, difficulty: number, headings: Heading[]) => {
    const chase = chaseIn(shipped("dining-room.txt"), { seed, difficulty });
    for (const heading of headings) {
      chase.guard.steer(heading);
      runFor(chase, 0.4);
      expect(chase.grid.ground[chase.guard.next]).toBe("floor");
      expect(chase.chasers.map(({ next }) => chase.grid.ground[next])).not.toContain("wall");
    }
    return chase.view();
  };
  const property = fc.property(fc.integer(), fc.nat(10), keys, (...game) => {
    expect(play(...game)).toEqual(play(...game));
  });
  fc.assert(property, { numRuns: 15 });
});

test.each(["dining-room.txt", "supply-closet.txt"])(
  "the autopilot clears %s when left alone",
  (file) => {
    const chase = chaseIn(shipped(file), { speed: 2 });
    chase.chasers = [];
    const pilot = autopilot(chase);
    for (let tick = 0; tick < 20_000 && chase.phase === "playing"; tick++) {
      pilot();
      chase.tick();
    }
    expect(chase.phase).toBe("cleared");
  },
  60_000,
);
