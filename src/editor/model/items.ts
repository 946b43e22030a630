/** What works alike on rooms, links and animatronics. */
import type { Path } from "../../json/diagnostic.ts";
import { removeLink } from "./link-edits.ts";
import { type Item, itemOf, LISTS, type Plan } from "./plan.ts";
import { removing } from "./references.ts";
import { removeRoom } from "./room-edits.ts";
import type { Sheet } from "./sheet.ts";
import { childOf, itemsOf } from "../../json/json-node.ts";

export function removeItem(sheet: Sheet, { list, index }: Item): string {
  if (list === "rooms") return removeRoom(sheet, index);
  if (list === "links") return removeLink(sheet, index);
  return removing(sheet, list, index).apply();
}

/** The item that a diagnostic's path lies in. */
export function itemAtPath([first, index]: Path): Item | null {
  const list = LISTS.find((name) => name === first);
  return list && typeof index === "number" ? { list, index } : null;
}

export function itemAtOffset({ root }: Sheet, at: number): Item | null {
  for (const list of LISTS) {
    const index = itemsOf(childOf(root, list)).findIndex(
      ({ offset, length }) => offset <= at && at <= offset + length,
    );
    if (index >= 0) return { list, index };
  }
  return null;
}

function identity(item: Plan[Item["list"]][number]): string {
  return "id" in item ? item.id : JSON.stringify([item.from, item.to]);
}

/** Where an item is after a change of the text: under its id, or else renamed in its old place. */
export function followItem({ list, index }: Item, before: Plan, after: Plan): Item | null {
  const was = itemOf(before, list, index);
  const stays = itemOf(after, list, index);
  if (stays && before[list].length === after[list].length) return { list, index };
  const moved = was && after[list].find((item) => identity(item) === identity(was));
  return moved ? { list, index: moved.index } : null;
}
