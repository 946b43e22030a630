/** Finds what stands between Markdown's fences, as in a chat's answer or a README. */
import type { Span } from "./diagnostic.ts";

/** Empty for a text that begins as JSON does, whose comments and values may hold backticks. */
export function fencedBlocks(text: string): Span[] {
  if (/^\s*(\{|\/[/*]|\[\s*[[{"])/.test(text)) return [];
  const blocks: Span[] = [];
  const opening = /(`{3,}|^ {0,3}~{3,})(?:[ \t]*[\w+#.-]+(?:[ \t][^\r\n{[`]*)?(?=[\r\n]))?/gm;
  for (let found; (found = opening.exec(text));) {
    const offset = opening.lastIndex;
    const closing = found[1][0] === "`" ? /(?<!`)`{3,}[ \t]*$/gm : /^ {0,3}~{3,}[ \t]*$/gm;
    closing.lastIndex = offset;
    const end = closing.exec(text);
    blocks.push({ offset, length: (end?.index ?? text.length) - offset });
    opening.lastIndex = end ? closing.lastIndex : text.length;
  }
  return blocks;
}

export function textIn(text: string, { offset, length }: Span): string {
  return text.slice(offset, offset + length);
}

/** The fenced blocks that begin as JSON does, the longest first. */
export function fencedJson(text: string): Span[] {
  return fencedBlocks(text)
    .filter((block) => /^\s*[{[/]/.test(textIn(text, block)))
    .sort((a, b) => b.length - a.length);
}

/** One stretch of a text, after blank space that keeps its offsets and lines as they were. */
export function isolate(text: string, span: Span): string {
  const before = text.slice(0, span.offset).replace(/[^\r\n]+/g, (line) => " ".repeat(line.length));
  return before + textIn(text, span);
}
