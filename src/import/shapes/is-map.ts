/** Tells the game's own maps from other projects' files, which have "rooms" too. */
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { kindOfField } from "./exits.ts";
import { entriesOf } from "./fields.ts";

export function roomsHoldExits(root: JsonNode): boolean {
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
