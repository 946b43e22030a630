const BAR_WIDTH = 20;
const SPARKS = "▁▂▃▄▅▆▇█";

/** A share from 0 to 1, lying down. */
export function bar(share: number): string {
  return "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "·");
}

/** One standing bar for each value, and a dot for none at all. */
export function sparkline(values: readonly number[], most: number): string {
  const spark = (value: number): string => SPARKS[Math.ceil((value / most) * SPARKS.length) - 1];
  return values.map((value) => (value === 0 ? "·" : spark(value))).join("");
}

/** Lines up cells, the first `leftColumns` on the left and the rest on the right. */
export function table(rows: readonly (readonly string[])[], leftColumns: number): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < leftColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
}
