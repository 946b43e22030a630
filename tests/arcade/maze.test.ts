import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadMaze } from "../../src/arcade/rules/maze.ts";
import { isMazeFile, problemLines } from "../../src/arcade/rules/maze-file.ts";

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
  const drawn = fc.string({ unit: fc.constantFrom(..."#%.*oPRWGx`- \n".split("")) });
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

const sample = (file: string) => readFileSync(`tests/fixtures/mazes/${file}`, "utf8");

test.each(["maze-o-g.txt", "maze-percent.lay"])("%s is read in its own marks", (file) => {
  const ours = sample("maze-o-g.txt").replaceAll("o", "*").replace("G", "R");
  expect(loadMaze(sample(file))).toMatchObject({ maze: loadMaze(ours).maze, diagnostics: [] });
  expect(loadMaze(sample(file)).maze).toMatchObject({
    grid: { width: 11, height: 7 },
    superPellets: [12, 20],
  });
});

test("each G is a chaser that the maze still lacks", () => {
  const kinds = loadMaze("#P.GGRGGG#").maze?.chasers.map(({ kind }) => kind);
  expect(kinds).toEqual(["bear", "rabbit", "chicken", "fox", "spare", "spare"]);
});

test("a maze in a Markdown fence is the same maze", () => {
  expect(loadMaze(`# Mine\n\n\`\`\`text\n${CLEAN}\`\`\`\n`).maze).toEqual(loadMaze(CLEAN).maze);
});

test.each([
  [sample("maze-digits.txt"), /"5", "1", "2", "3" and "0".*# or % for a wall/],
  [sample("maze-spaced.txt"), /"0", "1", "\+" and "3".*# or % for a wall/],
  ["#P.#\n" + "#x.x#\n".repeat(100), /"x", which is no tile/],
  ["#P.#\n" + "#PP#\n".repeat(100), /201 players/],
])("another convention %# gets one message", (text, words) => {
  expect(loadMaze(text).diagnostics).toMatchObject([{ message: expect.stringMatching(words) }]);
});

test("a maze with spaces between its tiles gets a warning", () => {
  expect(problems("# # # #\n# P . #\n# # # #")).toEqual(["1:2 warning spaced-maze"]);
});

test("of errors on lines 2 to 6, the first are told and the rest are counted", () => {
  const { diagnostics } = loadMaze("#P.#\n#P.#\n#x.#\n#y.#\n#z.#\n#?.#");
  expect(problemLines("mine.txt", diagnostics)).toEqual([
    expect.stringMatching(/^mine.txt:2:2 /),
    expect.stringMatching(/^mine.txt:3:2 /),
    expect.stringMatching(/^And 3 more/),
  ]);
  expect(problemLines("mine.txt", diagnostics.slice(0, 3))[2]).toMatch(/^mine.txt:4:2 /);
});

test("a maze's file is told from a graph's by its content", () => {
  for (const file of readdirSync("tests/fixtures/mazes"))
    expect(isMazeFile(file, sample(file))).toBe(true);
  expect(isMazeFile("maze", CLEAN)).toBe(true);
  for (const file of readdirSync("tests/fixtures/graphs")) {
    const text = readFileSync(`tests/fixtures/graphs/${file}`, "utf8");
    expect(isMazeFile(`${file}.txt`, text), file).toBe(false);
  }
  expect(isMazeFile("map.txt", 'Mine:\n```json\n{"rooms": []}\n```')).toBe(false);
});
