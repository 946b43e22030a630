/** How a call's text becomes subtitles. The baked voices are spoken in these same lines. */
import { hashText } from "../core/hash.ts";

export interface CallLine {
  startSeconds: number;
  endSeconds: number;
  text: string;
}

/** What assets/sounds/calls.json holds for each baked call. */
export interface CallTimes {
  /** The key of its lines. */
  words: string;
  /** When each line starts, and then when the last ends. */
  marksSeconds: number[];
}

/** Stands for a call's lines, so that they need not be downloaded twice. */
export function keyOf(script: string[]): string {
  return `${script.length}-${(hashText(script.join("\n")) >>> 0).toString(36)}`;
}

/** Two rows of subtitle on a phone. */
export const LONGEST_LINE = 84;

/** One sentence to a line, and a long sentence in several. */
export function splitIntoLines(text: string): string[] {
  return text
    .split(/(?<=[.!?…]["'”’)]?)\s|(?<=[。！？])|[\r\n]/u)
    .map((sentence) => sentence.trim().replaceAll(/\s+/g, " "))
    .flatMap(wrap);
}

/** Breaks at a space where there is one, and never within a code point. */
function wrap(sentence: string): string[] {
  const line = new RegExp(`\\S.{0,${LONGEST_LINE - 1}}(?= |$)|\\S{${LONGEST_LINE}}`, "gu");
  return sentence.match(line) ?? [];
}
