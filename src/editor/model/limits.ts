import { childOf, itemsOf } from "../../json/json-node.ts";
import { amount } from "../../json/shape.ts";
import { LIMITS } from "../../map/limits.ts";
import type { List } from "./plan.ts";
import { EditError, type Sheet } from "./sheet.ts";

export function checkRoomFor(
  { root }: Sheet,
  list: List | "nights" | "triggers" | "challenges",
): void {
  if (itemsOf(childOf(root, list)).length < LIMITS[list]) return;
  throw new EditError(`A map holds at most ${amount(LIMITS[list])} ${list}.`);
}
