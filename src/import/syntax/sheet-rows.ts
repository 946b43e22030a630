/** Splits a spreadsheet's text, or a Markdown table, into rows of tidy cells. */
import { dsvFormat } from "d3-dsv";
import type { Span } from "../../json/diagnostic.ts";
import { tidyText } from "../../json/names.ts";
import { amount } from "../../json/shape.ts";
import { refuse } from "../graph-file.ts";

export interface Row extends Span {
  cells: string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_COLUMNS = 1000;
const MOST_ROWS = 20_000;
/** A matrix of the most rooms fits. */
const MOST_CELLS = 260_000;

/** A title or a note has only one cell. */
export function isWide({ cells }: Row): boolean {
  return cells.filter(Boolean).length > 1;
}

function tidyCell(cell: string): string {
  return tidyText(cell.replace(/[^\S\r\n]+/g, " "));
}

function rowsBy(delimiter: string, text: string): Row[] {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  // People type a space after a comma, where the format would take the quotes for text.
  const tight = text.replace(/(^|[,;]) {1,8}"/gm, '$1"').replace(/" {1,8}(?=[,;]|$)/gm, '"');
  const spaced = delimiter === " " ? tight.replace(/^ +/gm, "").replace(/ +/g, " ") : tight;
  let [line, kept, size] = [0, 0, 0];
  return dsvFormat(delimiter).parseRows(spaced, (cells): Row | null => {
    const offset = starts[line] ?? 0;
    line += cells.join(" ").split(/\r\n?|\n/).length;
    const isBlank = cells.every((cell) => /^(:?-+:?)?$/.test(cell.trim()));
    if (isBlank || /^(#( |$)|sep=)/.test(cells.join(delimiter).trim())) return null;
    const row = { offset, length: 1, cells: cells.map(tidyCell) };
    size += cells.length;
    if (++kept <= MOST_ROWS && size <= MOST_CELLS) return row;
    const message = `The table is past the limit of ${amount(MOST_ROWS)} rows or ${amount(MOST_CELLS)} cells.`;
    return refuse("limit", message, row);
  });
}

/** By the delimiter that splits the most of the first rows, and without empty columns. */
export function rowsOf(text: string): Row[] {
  const head = text.trimStart().slice(0, 20_000);
  const counts = DELIMITERS.map((mark) => rowsBy(mark, head).filter(isWide).length);
  const most = Math.max(...counts);
  const rows = rowsBy(most > 0 ? DELIMITERS[counts.indexOf(most)] : " ", text);
  const long = rows.find(({ cells }) => cells.length > MOST_COLUMNS);
  if (long) refuse("limit", `This row has more than ${MOST_COLUMNS} columns.`, long);
  const filled = new Set<number>();
  for (const { cells } of rows.filter(isWide)) {
    for (const [column, cell] of cells.entries()) if (cell) filled.add(column);
  }
  return rows.map((row) => {
    const cells = row.cells.filter((cell, column) => (isWide(row) ? filled.has(column) : cell));
    return { ...row, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  });
}
