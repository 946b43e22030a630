/** Reads a maze file. */
import { hopsFrom } from "../../graph/breadth-first.ts";
import { NONE } from "../../graph/graph.ts";
import { byteLength, decodeText } from "../../json/decode.ts";
import { type Diagnostic, quote, type Span } from "../../json/diagnostic.ts";
import { Report } from "../../json/report.ts";
import { Grid, type Ground } from "./grid.ts";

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
const KNOWN = /^[#.*PRSNTW \u00a0-]$/i;
const KNOWN_HINT = "A maze is drawn with # . * - P R S N T W and spaces.";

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

function checkCharacters(lines: Line[], report: Report): void {
  for (const { text, offset } of lines) {
    for (const { 0: run, 1: character, index } of text.matchAll(/(.)\1*/gsu)) {
      if (KNOWN.test(character)) continue;
      const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
      const name = /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${code}` : quote(character);
      report.error({
        code: "unknown-character",
        message: `${character === "\t" ? "A tab" : name} is not a tile.`,
        hint: KNOWN_HINT,
        at: { offset: offset + index, length: run.length },
      });
    }
  }
}

function sheetOf(lines: Line[]): Sheet {
  const width = Math.max(1, ...lines.map(({ text }) => text.length));
  return {
    width,
    marks: lines.flatMap(({ text }) => text.toUpperCase().padEnd(width).split("")),
    spanOf: (tile) => ({
      offset: lines[Math.floor(tile / width)].offset + (tile % width),
      length: 1,
    }),
  };
}

function tilesMarked({ marks }: Sheet, mark: string): number[] {
  return marks.flatMap((each, tile) => (each === mark ? [tile] : []));
}

function checkPieces(sheet: Sheet, report: Report): void {
  const [first, ...others] = tilesMarked(sheet, "P");
  if (first === undefined) {
    const hint = "Put a P where the guard starts.";
    report.error({ code: "no-player", message: "The maze has no player.", hint });
  }
  for (const tile of others) {
    const message = `There is already a player on line ${report.lineOf(sheet.spanOf(first))}.`;
    report.error({ code: "two-players", message, hint: "Keep one P.", at: sheet.spanOf(tile) });
  }
  if (!sheet.marks.includes(".")) {
    const hint = "Put a . on at least one tile.";
    report.error({ code: "no-pellet", message: "The maze has no pellet.", hint });
  }
}

function chasersOf(sheet: Sheet, report: Report): Maze["chasers"] {
  return [...CHASER_MARKS].flatMap(([mark, kind]) =>
    tilesMarked(sheet, mark).map((home, count) => {
      if (count === 0 || kind === "spare") return { kind, home };
      const message = `There is already a chaser ${mark}, so this one plays as a W.`;
      report.warn({ code: "repeated-chaser", message, at: sheet.spanOf(home) });
      return { kind: "spare" as const, home };
    }),
  );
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
  const lines = linesOf(report.text);
  checkSize(lines, report);
  if (report.errors === 0) checkCharacters(lines, report);
  if (report.errors > 0) return null;
  const sheet = sheetOf(lines);
  checkPieces(sheet, report);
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
