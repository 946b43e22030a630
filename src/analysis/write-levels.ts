import { JsonEdit } from "../json/edit/json-edit.ts";
import { readJson } from "../json/json.ts";
import { childOf, itemsOf, type JsonNode } from "../json/json-node.ts";
import { loadMap } from "../map/load.ts";
import { Names } from "../json/names.ts";

/** Six equal levels are written as one, unless the file has a list there that may hold comments. */
function written(hours: number[], old?: JsonNode): number | number[] {
  const steady = hours.every((level) => level === hours[0]);
  return steady && old?.type !== "array" ? hours[0] : hours;
}

function freshTable(ids: string[], levels: number[][]): Record<string, number | number[]> {
  return Object.fromEntries(ids.map((id, who) => [id, written(levels[who])]));
}

/**
 * A map's text with new levels for each night and animatronic, and every other byte as it was.
 * Null if the text is not a map with that many of each.
 */
export function withLevels(text: string, nights: readonly number[][][]): string | null {
  const { map, text: body } = loadMap(text);
  const { root } = readJson(text);
  if (!map || !root || map.nights.length !== nights.length) return null;
  const ids = map.animatronics.map(({ id }) => id);
  if (nights.some((levels) => levels.length !== ids.length)) return null;

  const names = new Names(ids);
  const edit = new JsonEdit({ text: body, root });
  const listed = itemsOf(childOf(root, "nights"));
  if (listed.length === 0) {
    edit.set(
      ["nights"],
      nights.map((levels) => ({ levels: freshTable(ids, levels) })),
    );
  }
  for (const [index, night] of listed.entries()) {
    const table = childOf(night, "levels");
    if (table?.type !== "object") {
      edit.set(["nights", index, "levels"], freshTable(ids, nights[index]));
      continue;
    }
    for (const [who, id] of ids.entries()) {
      const old = table.entries.find(({ key }) => names.find(key) === id)?.value;
      if (old) edit.replace(old, written(nights[index][who], old));
      else edit.add(table, id, written(nights[index][who]));
    }
  }
  const byteOrderMark = text.slice(0, text.length - body.length);
  return byteOrderMark + edit.apply();
}
