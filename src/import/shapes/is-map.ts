/** Tells the game's own maps from other projects' files, which have "rooms" too. */
import { fencedJson, textIn } from "../../json/fence.ts";
import { readJson } from "../../json/json.ts";
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { kindOfField } from "./exits.ts";
import { entriesOf } from "./fields.ts";
import { roomTableIn } from "./room-table.ts";

function roomsHoldExits(root: JsonNode): boolean {
  const rooms = childOf(root, "rooms");
  if (rooms?.type === "object") return true;
  return itemsOf(rooms).some((room) =>
    entriesOf(room).some(({ key }) => kindOfField(key) !== "other"),
  );
}

/** However many errors it has. */
export function isMap(root: JsonNode): boolean {
  const has = (field: string): boolean => childOf(root, field) !== undefined;
  if (itemsOf(childOf(root, "rooms"))[0]?.type !== "object") return false;
  if (has("links") && has("animatronics")) return true;
  return has("formatVersion") && !roomsHoldExits(root);
}

/** Whether a text belongs in the editor as it is, even unfinished or with broken JSON. */
export function meansToBeMap(text: string): boolean {
  const { root } = readJson(text);
  if (root) {
    const has = (field: string): boolean => childOf(root, field) !== undefined;
    if (isMap(root) || has("formatVersion") || (has("links") && has("animatronics"))) return true;
    const rooms = childOf(root, "rooms");
    if (rooms?.type !== "array" || roomsHoldExits(root)) return false;
    const hasOwnLinks = entriesOf(root).some(
      ({ key, value }) =>
        !/^links$/i.test(key) && kindOfField(key) === "exits" && value.type !== "scalar",
    );
    if (hasOwnLinks || (!has("links") && roomTableIn(rooms)?.found)) return false;
    return rooms.items.every(({ type }) => type === "object");
  }
  const [block] = fencedJson(text);
  const json = block ? textIn(text, block) : text;
  const names = (field: string): boolean => new RegExp(`\\b${field}["'”]?\\s*:`, "i").test(json);
  if (!/^\s*(\{|\/[/*])/.test(json) || /^[ \t]*(const|let|var|export)\s/m.test(json)) return false;
  return names("formatVersion") || (names("links") && (names("rooms") || names("animatronics")));
}
