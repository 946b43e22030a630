export type Severity = "error" | "warning";

/** From the top of a file, in the format's own spelling: `["rooms", 3, "side"]`. */
export type Path = (string | number)[];

/** A stretch of a file's text, in UTF-16 units from 0. */
export interface Span {
  offset: number;
  length: number;
}

export interface Diagnostic extends Span {
  severity: Severity;
  /** Stable, for scripts: `unknown-room`. */
  code: string;
  /** Ends with the hint, where there is one. */
  message: string;
  hint: string | null;
  path: Path;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
}

/** Controls, line separators, and the marks that turn the rest of a line around. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function escaped(letter: string): string {
  return `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Keeps a file's text from moving a terminal's cursor, or reordering what it shows. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

/** One line that is safe in a terminal, and parses to the same value. */
export function printableJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

/** `my-map.json:31:32 error  There is no room "west-hal". Did you mean "west-hall"?` */
export function formatDiagnostic(fileName: string, diagnostic: Diagnostic): string {
  const { line, column, severity, message } = diagnostic;
  return printable(`${fileName}:${line}:${column} ${severity}  ${message}`);
}

const LONGEST_QUOTE = 60;

/** A map-maker's own text, fit to stand in a message. */
export function quote(text: string): string {
  return printableJson(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** "a, b or c" */
export function listOf(items: readonly string[], conjunction = "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
