/** A text box shows every line end as one letter, while the file keeps its own. */
import { applySplices, type Splice } from "./splice.ts";

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

export function shownText(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function shownOffset(text: string, offset: number): number {
  return shownText(text.slice(0, offset)).length;
}

export function fileOffset(text: string, shown: number): number {
  let offset = shown;
  for (let at = text.indexOf("\r\n"); at >= 0 && at < offset; at = text.indexOf("\r\n", at + 2)) {
    offset++;
  }
  return offset;
}

/** Applies splices that were made in the shown text. */
export function applyShownSplices(text: string, splices: readonly Splice[]): string {
  const lineEnd = lineEndOf(text);
  return applySplices(
    text,
    splices.map(({ from, to, insert }) => ({
      from: fileOffset(text, from),
      to: fileOffset(text, to),
      insert: insert.replaceAll("\n", lineEnd),
    })),
  );
}
