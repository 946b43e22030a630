/** Tells a maze's file from a map's or a graph's, and words its problems for the screen. */
import { type Diagnostic, formatDiagnostic } from "../../json/diagnostic.ts";
import { fencedBlocks, isolate } from "../../json/fence.ts";

/** As many notices as the screen holds at once. */
const MOST_TOLD = 3;

/** What stands in its Markdown fence, if it has one. */
export function drawingIn(text: string): string {
  const [block] = fencedBlocks(text);
  // A row of tildes or a stray backtick in a maze is no fence.
  return block && !/^\s*[#%]{3}[#%.]/.test(text) ? isolate(text, block) : text;
}

/** Notepad saves a map or a graph as .txt too, so the content has the last word. */
export function isMazeFile(fileName: string, text: string): boolean {
  const drawing = drawingIn(text.slice(0, 50_000)).trim();
  if (/\.jsonc?$/i.test(fileName) || /^(\{|\[|\/[/*])/.test(drawing)) return false;
  const lines = drawing.split(/[\r\n]+/).map((line) => line.trim());
  const walled = lines.filter((line) => /^[#%][^,{]*[#%]$/.test(line));
  if (walled.length > lines.length / 2) return true;
  const isGraph = /\{|[=:] ?[[(]|^(graph|flowchart)\b|-->|^[^#%\r\n]*\p{L}{2}[,;\t]/mu.test(
    drawing,
  );
  return /\.(txt|lay)$/i.test(fileName) && !isGraph;
}

/** The first problems in the file's order, and a count of the rest. Errors hide warnings. */
export function problemLines(fileName: string, diagnostics: Diagnostic[]): string[] {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const worst = errors.length > 0 ? errors : diagnostics;
  const lines = worst.map((each) => formatDiagnostic(fileName, each));
  if (lines.length <= MOST_TOLD) return lines;
  const told = lines.slice(0, MOST_TOLD - 1);
  return [...told, `And ${lines.length - told.length} more: "until-six check" lists them all.`];
}
