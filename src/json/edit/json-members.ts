/** Adds and removes the members of one object or list, and keeps its commas, comments and lines. */
import type { JsonNode } from "../json-node.ts";
import { indentAt, oneToALine, type Style } from "./json-format.ts";
import type { Splice } from "./splice.ts";

export interface MemberChanges {
  /** The values of the members that go. */
  removed: Set<JsonNode>;
  /** Each writes a new member, for a line with the given indentation. */
  added: ((indent: string) => string)[];
}

interface Member {
  value: JsonNode;
  start: number;
  end: number;
  /** Where the comma after it stands. */
  comma: number | null;
}

const TRIVIA = /(?:\s+|\/\/[^\r\n]*|\/\*[^]*?\*\/)*/y;
const REST_OF_LINE = /(?:[ \t]*(?:\/\/[^\r\n]*|\/\*[^]*?\*\/))*/y;
const SPACES = /[ \t]*/y;

function past(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return offset + (pattern.exec(text)?.[0].length ?? 0);
}

function membersOf(text: string, node: JsonNode): Member[] {
  const member = (start: number, value: JsonNode): Member => {
    const end = value.offset + value.length;
    const next = past(TRIVIA, text, end);
    return { value, start, end, comma: text[next] === "," ? next : null };
  };
  if (node.type === "object") return node.entries.map(({ offset, value }) => member(offset, value));
  return node.type === "array" ? node.items.map((item) => member(item.offset, item)) : [];
}

function beforeSpaces(text: string, offset: number): number {
  let start = offset;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return start;
}

/** The length of the line end before a member that begins its line, or else 0. */
function breakBefore(text: string, { start }: Member): number {
  const line = beforeSpaces(text, start);
  return /\r\n$|[\r\n]$/.exec(text.slice(Math.max(0, line - 2), line))?.[0].length ?? 0;
}

const cut = (from: number, to: number): Splice => ({ from, to, insert: "" });
const put = (at: number, insert: string): Splice => ({ from: at, to: at, insert });

function removal(text: string, member: Member, followed: boolean): Splice[] {
  const { start, end, comma } = member;
  const joined = comma !== null && text.slice(end, comma).trim() === "";
  const stop = joined ? comma + 1 : end;
  const next = past(SPACES, text, stop);
  const strayComma = comma === null || joined ? [] : [cut(comma, comma + 1)];
  const lineBreak = breakBefore(text, member);
  const endsLine = text[next] === "\n" || text[next] === "\r";
  if (endsLine) return [cut(beforeSpaces(text, start) - lineBreak, next), ...strayComma];
  const leads = followed || lineBreak > 0;
  return [leads ? cut(start, next) : cut(beforeSpaces(text, start), stop), ...strayComma];
}

/** The inside of an object or list that has no other member. */
function fresh(text: string, node: JsonNode, { added }: MemberChanges, style: Style): string {
  if (added.length === 0) return "";
  const indent = indentAt(text, node.offset);
  const items = added.map((write) => write(indent + style.step));
  if (node.type === "object") return ` ${items.join(", ")} `;
  return items[0].startsWith("{") ? oneToALine(items, style, indent) : items.join(", ");
}

function addition(text: string, last: Member, { added }: MemberChanges, style: Style): Splice {
  const indent = indentAt(text, last.start);
  const ownLine = breakBefore(text, last) > 0;
  const gap = ownLine ? style.lineEnd + indent : " ";
  const items = added.map((write) => gap + write(indent)).join(",");
  const end = last.comma === null ? last.end : last.comma + 1;
  // A comment at the end of a line stays with the member that it describes.
  const at = ownLine ? past(REST_OF_LINE, text, end) : end;
  return put(at, last.comma === null ? items : `${items},`);
}

export function memberSplices(
  text: string,
  node: JsonNode,
  changes: MemberChanges,
  style: Style,
): Splice[] {
  const members = membersOf(text, node);
  const lastKept = members.findLast(({ value }) => !changes.removed.has(value));
  const splices = members
    .filter(({ value }) => changes.removed.has(value))
    .flatMap((member) => removal(text, member, member.start < (lastKept?.start ?? 0)));
  if (!lastKept) {
    const [from, to] = [node.offset + 1, node.offset + node.length - 1];
    const gaps = [...members, { start: to }].map(({ start }, index) =>
      text.slice(members[index - 1]?.end ?? from, start),
    );
    const commented = gaps.some((gap) => gap.includes("/"));
    return [
      put(from, fresh(text, node, changes, style)),
      ...(commented ? splices : [cut(from, to)]),
    ];
  }
  const last = members[members.length - 1];
  if (changes.added.length > 0) {
    if (lastKept.comma === null) splices.push(put(lastKept.end, ","));
    splices.push(addition(text, last, changes, style));
  } else if (lastKept.comma !== null && last.comma === null) {
    splices.push(cut(lastKept.comma, lastKept.comma + 1));
  }
  return splices;
}
