import type { Diagnostic, Path, Severity, Span } from "./diagnostic.ts";
import { type JsonNode, nearestNode } from "./json-node.ts";

export interface Problem {
  code: string;
  message: string;
  hint?: string;
  path?: Path;
  /** Without one, it is wherever the path leads. */
  at?: Span;
}

/** Of each severity. Only a file that is no map at all has more, and it is refused quickly. */
const MOST_DIAGNOSTICS = 1000;
/** Each of them may repeat an id as long as the file. */
const MOST_CHARACTERS = 2_000_000;

/** Gathers the problems of one text, and gives each its line and column. */
export class Report {
  readonly text: string;
  /** Set once the text has been parsed, so that paths lead somewhere. */
  root: JsonNode | null = null;
  private readonly found: Diagnostic[] = [];
  private readonly counts: Record<Severity, number> = { error: 0, warning: 0 };
  private readonly lists = {
    error: { length: 0, characters: 0 },
    warning: { length: 0, characters: 0 },
  };
  private lineStarts: number[] | null = null;

  constructor(text: string) {
    this.text = text;
  }

  get errors(): number {
    return this.counts.error;
  }

  /** Whether more of this severity would be left out, so that a costly hint is wasted. */
  isFull(severity: Severity): boolean {
    const { length, characters } = this.lists[severity];
    return length >= MOST_DIAGNOSTICS || characters >= MOST_CHARACTERS;
  }

  error(problem: Problem): undefined {
    this.add("error", problem);
  }

  warn(problem: Problem): undefined {
    this.add("warning", problem);
  }

  add(severity: Severity, problem: Problem): void {
    this.counts[severity]++;
    const list = this.lists[severity];
    if (!this.isFull(severity)) {
      const diagnostic = this.place(severity, problem);
      this.found.push(diagnostic);
      list.length++;
      list.characters += diagnostic.message.length + diagnostic.path.join().length;
    } else if (this.counts[severity] === list.length + 1) {
      const message = `There are more ${severity}s: only the first ${list.length} are listed.`;
      const at = { offset: this.text.length, length: 0 };
      this.found.push(this.place(severity, { code: "too-many-problems", message, at }));
    }
  }

  lineOf(where: Path | Span): number {
    return this.position(this.spanOf(where).offset).line;
  }

  /** In the order of the text. */
  diagnostics(): Diagnostic[] {
    return this.found.toSorted((a, b) => a.offset - b.offset);
  }

  private place(severity: Severity, { code, message, hint, path = [], at }: Problem): Diagnostic {
    const { offset, length } = this.spanOf(at ?? path);
    return {
      severity,
      code,
      message: hint ? `${message} ${hint}` : message,
      hint: hint ?? null,
      path: [...path],
      ...this.position(offset),
      offset,
      length,
    };
  }

  private spanOf(where: Path | Span): Span {
    if (!Array.isArray(where)) return where;
    if (!this.root) return { offset: 0, length: 0 };
    const node = nearestNode(this.root, where);
    // Marking the whole file would point at nothing.
    return node === this.root ? { offset: node.offset, length: 1 } : node;
  }

  private position(offset: number): { line: number; column: number } {
    // A text past the limit is refused at its start, and is not searched for lines.
    if (offset === 0) return { line: 1, column: 1 };
    const starts = (this.lineStarts ??= lineStartsOf(this.text));
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  }
}

function lineStartsOf(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
}
