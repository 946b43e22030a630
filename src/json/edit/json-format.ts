/** How new values are written: an object on one line, and a list of objects one to a line. */

export interface Style {
  lineEnd: string;
  /** One level of indentation. */
  step: string;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function formatEntry(key: string, value: unknown, style: Style, indent: string): string {
  return `${JSON.stringify(key)}: ${formatValue(value, style, indent)}`;
}

/** `indent` is that of the line on which the value begins. */
export function formatValue(value: unknown, style: Style, indent: string): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => formatValue(item, style, indent + style.step));
    return `[${value.some(isRecord) ? oneToALine(items, style, indent) : items.join(", ")}]`;
  }
  if (!isRecord(value)) return JSON.stringify(value);
  const entries = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => formatEntry(key, field, style, indent));
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

/** What goes between the brackets. */
export function oneToALine(items: string[], { lineEnd, step }: Style, indent: string): string {
  return items.map((item) => lineEnd + indent + step + item).join(",") + lineEnd + indent;
}

export function indentAt(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? "";
}
