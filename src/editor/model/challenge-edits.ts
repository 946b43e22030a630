import { JsonEdit, setField } from "../../json/edit/json-edit.ts";
import { fold, tidyText } from "../../json/names.ts";
import { checkRoomFor } from "./limits.ts";
import { idsIn } from "./plan.ts";
import { freeId } from "./references.ts";
import { EditError, type Sheet } from "./sheet.ts";

/** The new challenge is the last in the list. */
export function addChallenge(sheet: Sheet): string {
  checkRoomFor(sheet, "challenges");
  const id = freeId(sheet, "challenges", "new-challenge");
  return new JsonEdit(sheet).append(["challenges"], { id }).apply();
}

export function renameChallenge(sheet: Sheet, index: number, typed: string): string {
  const [id, old] = [tidyText(typed), sheet.plan.challenges[index].id];
  if (id === "") throw new EditError("An id cannot be empty.");
  if (idsIn(sheet.root, "challenges").some((other) => other !== old && fold(other) === fold(id))) {
    throw new EditError("Another challenge has that id.");
  }
  return setField(sheet, ["challenges", index, "id"], id);
}
