/** While an id is changed in the text, every reference to it follows. */
import { childOf, itemsOf } from "../../json/json-node.ts";
import { asText } from "../../json/scalars.ts";
import { type Splice, spliceBetween } from "../../json/edit/splice.ts";
import { itemAtOffset } from "./items.ts";
import { idsIn } from "./plan.ts";
import { redirecting, whyNotId } from "./references.ts";
import { read, type Sheet } from "./sheet.ts";

function stringIn(json: string): string | null {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === "string" ? value : null;
  } catch {
    return null;
  }
}

/** Null if `text` differs from the sheet in more than one id, or "wait" if that id cannot be used. */
function following(sheet: Sheet, text: string): Splice[] | "wait" | null {
  const change = spliceBetween(sheet.text, text);
  const item = itemAtOffset(sheet, change.from);
  if (!item || item.list === "links") return null;
  const node = childOf(itemsOf(childOf(sheet.root, item.list))[item.index], "id");
  const old = asText(node);
  if (!node || !old || change.from < node.offset || change.to > node.offset + node.length) {
    return null;
  }
  // A line that was copied gets its own id, and the references stay with the original.
  if (idsIn(sheet.root, item.list).filter((id) => id === old).length > 1) return null;
  const grown = text.length - sheet.text.length;
  const value = stringIn(text.slice(node.offset, node.offset + node.length + grown));
  const id = value === null ? "" : (asText({ ...node, type: "scalar", value }) ?? "");
  if (whyNotId(sheet, item.list, old, id)) return "wait";
  if (id === old) return [];
  return redirecting(sheet, item.list, old, id)
    .toSplices()
    .map(({ from, to, insert }) =>
      from > node.offset ? { from: from + grown, to: to + grown, insert } : { from, to, insert },
    );
}

export class IdFollower {
  /** On its way, an id may be empty or another's. The references keep the last that could be used. */
  private waiting: { sheet: Sheet; text: string } | null = null;

  /** What else must change in `typed`, which a key or a paste has just made of `before`. */
  follow(before: string, typed: string): Splice[] {
    const sheet = this.waiting?.text === before ? this.waiting.sheet : read(before).sheet;
    const splices = sheet && following(sheet, typed);
    this.waiting = sheet && splices === "wait" ? { sheet, text: typed } : null;
    return Array.isArray(splices) ? splices : [];
  }
}
