import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadMaze } from "../../src/arcade/rules/maze.ts";

const CLEAN = "######\n#P.*R#\n#W-\n######\n";

function problems(text: string | Uint8Array) {
  return loadMaze(text).diagnostics.map((d) => `${d.line}:${d.column} ${d.severity} ${d.code}`);
}

test("each character is its tile, and short lines are padded with floor", () => {
  const maze = loadMaze(CLEAN).maze;
  expect(maze?.grid.drawn()).toEqual(["######", "#    #", "# -   ", "######"]);
  expect(maze).toMatchObject({ start: 7, pellets: [8], superPellets: [9] });
  expect(maze?.chasers).toEqual([
    { kind: "bear", home: 10 },
    { kind: "spare", home: 13 },
  ]);
});

test.each([
  ["in lower case", CLEAN.toLowerCase()],
  ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["with CR", CLEAN.replaceAll("\n", "\r")],
  ["with a byte-order mark", Buffer.from(`\uFEFF${CLEAN}`)],
  ["as UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ["with blank lines around it", `\n \n${CLEAN}\n\n`],
  ["with space after its lines", CLEAN.replaceAll("\n", "  \t\n")],
])("a maze %s is the same maze", (_, text) => {
  expect(problems(text)).toEqual([]);
  expect(loadMaze(text).maze).toEqual(loadMaze(CLEAN).maze);
});

test.each([
  ["\r\n####\r\n#P.xx#", "3:4 error unknown-character"],
  ["#P\t.#", "1:3 error unknown-character"],
  ["#P.ß#", "1:4 error unknown-character"],
  ["#..#", "1:1 error no-player"],
  ["#P.#\n#.p#", "2:3 error two-players"],
  ["#P*#", "1:1 error no-pellet"],
  ["#P.#..#", "1:5 error unreachable-pellet"],
  ["#P.-.#", "1:5 error unreachable-pellet"],
  [`P${".".repeat(200)}`, "1:201 error maze-too-large"],
  [`P${"\n.".repeat(200)}`, "201:1 error maze-too-large"],
  [" ".repeat(600_000), "1:1 error maze-too-large"],
])("bad maze %# is refused with its line and column", (text, problem) => {
  expect(problems(text)).toEqual([problem]);
  expect(loadMaze(text).maze).toBeNull();
});

test("a second R, or a super pellet out of reach, is only a warning", () => {
  const text = "#P.RR#*#";
  expect(problems(text)).toEqual(["1:5 warning repeated-chaser", "1:7 warning unreachable-pellet"]);
  expect(loadMaze(text).maze?.chasers.map(({ kind }) => kind)).toEqual(["bear", "spare"]);
});

test("a maze of 200 × 200 loads", () => {
  const text = `P${`${".".repeat(200)}\n`.repeat(200).slice(1)}`;
  expect(loadMaze(text).maze?.pellets).toHaveLength(39_999);
});

test("any bytes give a maze or an error", () => {
  const drawn = fc.string({ unit: fc.constantFrom(..."#.*PRW- \n".split("")) });
  fc.assert(
    fc.property(fc.oneof(drawn, fc.uint8Array()), (input) => {
      const { maze, diagnostics } = loadMaze(input);
      expect(diagnostics.some(({ severity }) => severity === "error")).toBe(maze === null);
    }),
  );
});

test("the shipped mazes are sound, and have no dead end outside the pen", () => {
  const sizes = readdirSync("rooms/mazes").map((file) => {
    const { maze, diagnostics } = loadMaze(readFileSync(`rooms/mazes/${file}`));
    expect(diagnostics).toEqual([]);
    const { grid, pen } = maze!;
    const ends = grid.guardGraph.neighbors.flatMap((ways, tile) =>
      ways.length === 1 && !pen.has(tile) ? [`${file} ${grid.spotOf(tile).join()}`] : [],
    );
    expect(ends).toEqual([]);
    return `${grid.width} × ${grid.height}`;
  });
  expect(sizes).toEqual(expect.arrayContaining(["28 × 31", "100 × 30"]));
});
