/**
 * Reads JSON that is too large for a tree that remembers places, which takes fifty times the text's
 * size. Like `readJson` it forgives comments, trailing commas and odd spaces.
 */
import { textOfUnits } from "./decode.ts";
import { JSON_LIMITS } from "./limits.ts";

export interface Capacity {
  /** Objects and lists. */
  containers: number;
  /** Fields and items. */
  members: number;
}

export type LargeJson = { value: unknown } | { fault: "syntax" | "crowded" };

const [SPACE, BACKSLASH, QUOTE] = [32, 92, 34];
const LINE_END = /[\n\r]/g;

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) {
    at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  }
  return at + 1;
}

/** `start` itself unless a whole comment begins there. */
function endOfComment(text: string, start: number): number {
  if (text[start + 1] === "*") {
    const close = text.indexOf("*/", start + 2);
    return close < 0 ? start : close + 2;
  }
  if (text[start + 1] !== "/") return start;
  LINE_END.lastIndex = start;
  return LINE_END.exec(text)?.index ?? text.length;
}

/** The text as strict JSON, or null as soon as it holds more than there is room for. */
function toStrict(text: string, capacity: Capacity): string | null {
  let units: Uint16Array | undefined;
  const blank = (from: number, to: number): void => {
    units ??= new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
    units.fill(SPACE, from, to);
  };
  let { containers, members } = capacity;
  let depth = 0;
  let last = "";
  let lastComma = -1;
  for (let at = 0, end = 1; at < text.length; at = end++) {
    const letter = text[at];
    if (letter === " " || letter === "\n" || letter === "\r" || letter === "\t") continue;
    const skipTo = letter === "/" ? endOfComment(text, at) : letter.trim() === "" ? end : at;
    if (skipTo > at) {
      blank(at, (end = skipTo));
      continue;
    }
    // A stray slash is for the parser to refuse.
    if (letter === "/") break;
    if (letter === '"') {
      end = endOfString(text, at);
    } else if (letter === "{" || letter === "[") {
      if (--containers < 0 || ++depth > JSON_LIMITS.nesting) return null;
    } else if (letter === "}" || letter === "]") {
      if (lastComma >= 0) blank(lastComma, lastComma + 1);
      depth--;
    }
    if (letter === "," && --members < 0) return null;
    lastComma = letter === "," && last !== "[" && last !== "{" ? at : -1;
    last = letter;
  }
  return units ? textOfUnits(units) : text;
}

export function readLargeJson(text: string, capacity: Capacity): LargeJson {
  const strict = toStrict(text, capacity);
  if (strict === null) return { fault: "crowded" };
  try {
    return { value: JSON.parse(strict) };
  } catch {
    return { fault: "syntax" };
  }
}
