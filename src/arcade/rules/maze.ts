/** Reads a maze file. */
import { hopsFrom } from "../../graph/breadth-first.ts";
import { NONE } from "../../graph/graph.ts";
import { byteLength, decodeText } from "../../json/decode.ts";
import { type Diagnostic, listOf, quote, type Span } from "../../json/diagnostic.ts";
import { Report } from "../../json/report.ts";
import { Grid, type Ground } from "./grid.ts";
import { drawingIn } from "./maze-file.ts";

export const MOST_TILES_A_SIDE = 200;
/** Several times the largest maze in UTF-16. */
export const MOST_MAZE_BYTES = 500_000;

export type ChaserKind = "bear" | "rabbit" | "chicken" | "fox" | "spare";

const CHASER_MARKS = new Map<string, ChaserKind>([
  ["R", "bear"],
  ["S", "rabbit"],
  ["N", "chicken"],
  ["T", "fox"],
  ["W", "spare"],
]);
/** Other games' marks for a wall and a super pellet. */
const OTHER_MARKS = new Map([
  ["%", "#"],
  ["O", "*"],
]);
/** A chaser of no particular kind. */
const ANY_CHASER = "G";
const KNOWN = /^[#%.*OPRSNTWG \u00a0-]$/i;
const KNOWN_HINT =
  "A maze is drawn with # or % for a wall, . for a pellet, * or o for a super pellet, P for the player, R S N T W or G for a chaser, - for a gate, and spaces.";
/** More problems of one kind than this have one cause, and get one message. */
const MOST_OF_A_KIND = 20;

export interface Maze {
  grid: Grid;
  start: number;
  pellets: number[];
  superPellets: number[];
  chasers: { kind: ChaserKind; home: number }[];
  /** The gates, and the floor behind them. */
  pen: Set<number>;
}

export interface LoadedMaze {
  /** Null if there is an error. */
  maze: Maze | null;
  diagnostics: Diagnostic[];
  text: string;
}

interface Line {
  text: string;
  offset: number;
}

/** The characters of a file as a rectangle, with where each one came from. */
interface Sheet {
  width: number;
  marks: string[];
  spanOf: (tile: number) => Span;
}

/** Without the blank space after each line, and the blank lines above and below. */
function linesOf(text: string): Line[] {
  const lines = Array.from(text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), (match) => ({
    text: match[1].trimEnd(),
    offset: match.index,
  }));
  const drawn = (line: Line): boolean => line.text !== "";
  return lines.slice(lines.findIndex(drawn), lines.findLastIndex(drawn) + 1);
}

function checkSize(lines: Line[], report: Report): void {
  const hint = `A maze may be up to ${MOST_TILES_A_SIDE} × ${MOST_TILES_A_SIDE}.`;
  const tooLarge = (message: string, offset: number): void =>
    report.error({ code: "maze-too-large", message, hint, at: { offset, length: 1 } });
  const long = lines.find(({ text }) => text.length > MOST_TILES_A_SIDE);
  if (long) tooLarge(`This line has ${long.text.length} tiles.`, long.offset + MOST_TILES_A_SIDE);
  if (lines.length > MOST_TILES_A_SIDE) {
    tooLarge(`This maze has ${lines.length} lines.`, lines[MOST_TILES_A_SIDE].offset);
  }
}

function nameOf(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${code}` : quote(character);
}

/** False if the file follows another convention altogether, so that nothing more is said of it. */
function checkCharacters(lines: Line[], report: Report): boolean {
  const strays = lines.flatMap(({ text, offset }) =>
    Array.from(text.matchAll(/(.)\1*/gsu))
      .filter(([, character]) => !KNOWN.test(character))
      .map(({ 0: run, 1: character, index }) => ({
        character,
        at: { offset: offset + index, length: run.length },
      })),
  );
  const problem = { code: "unknown-character", hint: KNOWN_HINT };
  const hasWalls = lines.some(({ text }) => /[#%]/.test(text));
  if (strays.length > (hasWalls ? MOST_OF_A_KIND : 1)) {
    const names = [...new Set(strays.map(({ character }) => nameOf(character)))];
    const some = names.length > 8 ? [...names.slice(0, 7), `${names.length - 7} more`] : names;
    const message = `This is drawn with ${listOf(some, "and")}, which ${names.length > 1 ? "are no tiles" : "is no tile"} here.`;
    report.error({ ...problem, message, at: strays[0].at });
    return false;
  }
  for (const { character, at } of strays) {
    const message = `${character === "\t" ? "A tab" : nameOf(character)} is not a tile.`;
    report.error({ ...problem, message, at });
  }
  return true;
}

/** `# # # #` would be a wall full of holes. */
function checkSpacing(lines: Line[], report: Report): void {
  if (lines.length < 3 || !lines.every(({ text }) => /^\S( .){2,}$/.test(text))) return;
  const message = "Every second column is blank, and a space is floor.";
  const hint = "If the spaces only part the tiles, remove them.";
  report.warn({
    code: "spaced-maze",
    message,
    hint,
    at: { offset: lines[0].offset + 1, length: 1 },
  });
}

function markOf(character: string): string {
  const mark = KNOWN.test(character) ? character.toUpperCase() : " ";
  return OTHER_MARKS.get(mark) ?? mark;
}

function sheetOf(lines: Line[]): Sheet {
  const width = Math.max(1, ...lines.map(({ text }) => text.length));
  return {
    width,
    marks: lines.flatMap(({ text }) => text.padEnd(width).split("").map(markOf)),
    spanOf: (tile) => ({
      offset: lines[Math.floor(tile / width)].offset + (tile % width),
      length: 1,
    }),
  };
}

function tilesMarked({ marks }: Sheet, mark: string): number[] {
  return marks.flatMap((each, tile) => (each === mark ? [tile] : []));
}

function checkPlayers(sheet: Sheet, report: Report): void {
  const [first, ...others] = tilesMarked(sheet, "P");
  const isCrowd = others.length > MOST_OF_A_KIND;
  for (const tile of isCrowd ? others.slice(0, 1) : others) {
    const message = isCrowd
      ? `The maze has ${others.length + 1} players.`
      : `There is already a player on line ${report.lineOf(sheet.spanOf(first))}.`;
    report.error({ code: "two-players", message, hint: "Keep one P.", at: sheet.spanOf(tile) });
  }
}

function checkPieces(sheet: Sheet, report: Report): void {
  if (!sheet.marks.includes("P")) {
    const hint = "Put a P where the guard starts.";
    report.error({ code: "no-player", message: "The maze has no player.", hint });
  }
  if (!sheet.marks.includes(".")) {
    const hint = "Put a . on at least one tile.";
    report.error({ code: "no-pellet", message: "The maze has no pellet.", hint });
  }
}

function chasersOf(sheet: Sheet, report: Report): Maze["chasers"] {
  const named = [...CHASER_MARKS].flatMap(([mark, kind]) =>
    tilesMarked(sheet, mark).map((home, count, { length }) => {
      if (count === 0 || kind === "spare") return { kind, home };
      const isCrowd = length > MOST_OF_A_KIND;
      const which = isCrowd ? `the other ${length - 1} play` : "this one plays";
      const message = `There is already a chaser ${mark}, so ${which} as a W.`;
      if (!isCrowd || count === 1)
        report.warn({ code: "repeated-chaser", message, at: sheet.spanOf(home) });
      return { kind: "spare" as const, home };
    }),
  );
  const free = [...CHASER_MARKS.values()].filter((kind) => !named.some((one) => one.kind === kind));
  const others = tilesMarked(sheet, ANY_CHASER).map((home, count) => ({
    kind: free[count] ?? "spare",
    home,
  }));
  return [...named, ...others];
}

function checkReach(sheet: Sheet, { pellets, superPellets, pen }: Maze, report: Report): void {
  for (const tiles of [pellets, superPellets]) {
    const [first, ...others] = tiles.filter((tile) => pen.has(tile));
    if (first === undefined) continue;
    const what = tiles === pellets ? "pellet" : "super pellet";
    const more = others.length > 0 ? `, nor ${others.length} more` : "";
    // A maze can be cleared without its super pellets.
    report.add(tiles === pellets ? "error" : "warning", {
      code: "unreachable-pellet",
      message: `The player cannot reach this ${what}${more}.`,
      hint: "Open a wall. Only chasers pass a gate.",
      at: sheet.spanOf(first),
    });
  }
}

export function groundOf(mark: string): Ground {
  return mark === "#" ? "wall" : mark === "-" ? "gate" : "floor";
}

function build(sheet: Sheet, report: Report): Maze {
  const grid = new Grid(sheet.width, sheet.marks.map(groundOf));
  const start = sheet.marks.indexOf("P");
  const hops = hopsFrom(grid.guardGraph, start);
  const penned = (tile: number): boolean => hops[tile] === NONE && grid.ground[tile] !== "wall";
  return {
    grid,
    start,
    pellets: tilesMarked(sheet, "."),
    superPellets: tilesMarked(sheet, "*"),
    chasers: chasersOf(sheet, report),
    pen: new Set([...hops.keys()].filter(penned)),
  };
}

function read(report: Report): Maze | null {
  const lines = linesOf(drawingIn(report.text));
  checkSize(lines, report);
  if (report.errors > 0 || !checkCharacters(lines, report)) return null;
  const sheet = sheetOf(lines);
  // A stray character may have been meant for the piece that is missing.
  if (report.errors === 0) checkPieces(sheet, report);
  checkPlayers(sheet, report);
  checkSpacing(lines, report);
  if (report.errors > 0) return null;
  const maze = build(sheet, report);
  checkReach(sheet, maze, report);
  return report.errors > 0 ? null : maze;
}

/** Never throws: whatever is wrong is in the diagnostics. */
export function loadMaze(input: string | Uint8Array): LoadedMaze {
  const tooLarge = byteLength(input) > MOST_MAZE_BYTES;
  const report = new Report(tooLarge ? "" : decodeText(input).text);
  if (tooLarge) {
    const message = `The file is over ${MOST_MAZE_BYTES / 1000} kB, which no maze is.`;
    report.error({ code: "maze-too-large", message });
  }
  const maze = tooLarge ? null : read(report);
  return { maze, diagnostics: report.diagnostics(), text: report.text };
}
