/** How a call's text becomes subtitles. The baked voices are spoken in these same lines. */

export interface CallLine {
  startSeconds: number;
  endSeconds: number;
  text: string;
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
