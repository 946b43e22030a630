/** Finds where an id is used, by the schema, so that a new behavior's fields need nothing here. */
import type { Span } from "../../json/diagnostic.ts";
import type { JsonNode } from "../../json/json-node.ts";
import { fold, Names, tidyText } from "../../json/names.ts";
import { asText } from "../../json/scalars.ts";
import { mapSchema } from "../../map/schema.ts";
import { type Shape, shapeOf } from "../../json/shape.ts";
import { taggedOption } from "../../json/tagged.ts";
import { JsonEdit, nodeAt } from "../../json/edit/json-edit.ts";
import { idsIn, itemOf } from "./plan.ts";
import { EditError, type Sheet } from "./sheet.ts";

export type NamedList = "rooms" | "animatronics";

export interface Reference {
  /** The value or the key that spells the id. */
  span: Span;
  /** The object or list that holds it, and the value of the member that it is. */
  container: JsonNode;
  member: JsonNode;
  /** Its holder is whole without it. */
  removable: boolean;
}

const NOUNS: Record<NamedList, string> = { rooms: "room", animatronics: "animatronic" };

export function referencesTo({ root }: Sheet, list: NamedList, id: string): Reference[] {
  const ids = new Names(idsIn(root, list));
  const found: Reference[] = [];
  const means = (shape: Shape, typed: string | undefined): boolean =>
    shape.refersTo === NOUNS[list] && typed !== undefined && ids.find(typed) === id;

  function visitMember(container: JsonNode, member: JsonNode, shape: Shape): void {
    const removable = container.type === "array" || shape.optional === true;
    const choices = shape.kind === "either" && !shape.tag ? shape.options : [shape];
    if (member.type !== "scalar") for (const choice of choices) visit(member, choice);
    else if (choices.some((choice) => means(choice, asText(member))))
      found.push({ span: member, container, member, removable });
  }

  function visit(node: JsonNode, shape: Shape): void {
    if (shape.kind === "either" && shape.tag) visit(node, taggedOption(node, shape, shape.tag));
    if (node.type === "array" && shape.kind === "list") {
      for (const item of node.items) visitMember(node, item, shape.item);
    }
    for (const entry of node.type === "object" ? node.entries : []) {
      const field = shape.kind === "object" && shape.fields.get(shape.names.find(entry.key) ?? "");
      if (field) visitMember(node, entry.value, field);
      if (shape.kind !== "table") continue;
      if (means(shape.key, entry.key)) {
        found.push({ span: entry, container: node, member: entry.value, removable: true });
      }
      visitMember(node, entry.value, shape.value);
    }
  }

  visit(root, shapeOf(mapSchema));
  return found;
}

/** Removes a room or an animatronic, and every mention of it that can go. */
export function removing(sheet: Sheet, list: NamedList, index: number): JsonEdit {
  const edit = new JsonEdit(sheet).set([list, index], undefined);
  const id = itemOf(sheet.plan, list, index)?.id;
  const references = id === undefined ? [] : referencesTo(sheet, list, id);
  const removable = references.filter((reference) => reference.removable);
  const going = new Set(removable.map(({ member }) => member));
  for (const { container, member } of removable) {
    if (!going.has(container)) edit.remove(container, member);
  }
  return edit;
}

/** `stem`, or else the first of `stem-2`, `stem-3`… that is free. */
export function freeId({ root }: Sheet, list: NamedList, stem: string): string {
  const taken = new Set(idsIn(root, list).map(fold));
  let id = stem;
  for (let number = 2; taken.has(fold(id)); number++) id = `${stem}-${number}`;
  return id;
}

/** Null if the one that is now called `old` may be called `id`. */
export function whyNotId({ root }: Sheet, list: NamedList, old: string, id: string): string | null {
  if (id === "") return "An id cannot be empty.";
  const taken = idsIn(root, list).some((other) => other !== old && fold(other) === fold(id));
  return taken ? `Another ${NOUNS[list]} has that id.` : null;
}

/** Makes every reference to `old`, however that was typed, say `id`. */
export function redirecting(sheet: Sheet, list: NamedList, old: string, id: string): JsonEdit {
  const edit = new JsonEdit(sheet);
  for (const { span } of referencesTo(sheet, list, old)) edit.overwrite(span, id);
  const officeIsImplied = asText(nodeAt(sheet.root, ["office"])) === undefined;
  if (list === "rooms" && old === sheet.plan.office && officeIsImplied) edit.set(["office"], id);
  return edit;
}

/** Changes an id, and every reference to it. */
export function renameId(sheet: Sheet, list: NamedList, index: number, typed: string): string {
  const id = tidyText(typed);
  const old = itemOf(sheet.plan, list, index)?.id;
  if (old === undefined || id === old) return sheet.text;
  const reason = whyNotId(sheet, list, old, id);
  if (reason) throw new EditError(reason);
  return redirecting(sheet, list, old, id).set([list, index, "id"], id).apply();
}
