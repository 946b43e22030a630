/** Finds where an id is used, by the schema, so that a new behavior's fields need nothing here. */
import type { Span } from "../../json/diagnostic.ts";
import { suits } from "../../json/conform.ts";
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { fold, Names, tidyText } from "../../json/names.ts";
import { asText } from "../../json/scalars.ts";
import { mapSchema } from "../../map/schema.ts";
import { type Shape, shapeOf } from "../../json/shape.ts";
import { taggedOption } from "../../json/tagged.ts";
import { JsonEdit, nodeAt } from "../../json/edit/json-edit.ts";
import { idsIn, itemOf } from "./plan.ts";
import { EditError, type Sheet } from "./sheet.ts";
import { pruneTriggers } from "./trigger-edits.ts";

export type NamedList = "rooms" | "animatronics";

/** A value in an object or a list. */
interface Member {
  container: JsonNode;
  value: JsonNode;
  /** Its container is whole without it. */
  spare: boolean;
}

export interface Reference {
  /** The value or the key that spells the id. */
  span: Span;
  /** The members that lead to it, from the top of the map. */
  trail: Member[];
}

const NOUNS: Record<NamedList, string> = { rooms: "room", animatronics: "animatronic" };

/** Of a choice of shapes, the one that a value has. */
function optionFor(node: JsonNode, shape: Shape): Shape {
  if (shape.kind !== "either") return shape;
  if (shape.tag) return taggedOption(node, shape, shape.tag);
  return shape.options.find((option) => suits(node, option)) ?? shape;
}

export function referencesTo({ root }: Sheet, list: NamedList, id: string): Reference[] {
  const ids = new Names(idsIn(root, list));
  const found: Reference[] = [];
  const means = (shape: Shape, typed: string | undefined): boolean =>
    shape.refersTo === NOUNS[list] && typed !== undefined && ids.find(typed) === id;

  function visitMember(trail: Member[], member: Member, given: Shape): void {
    const { value } = member;
    const shape = optionFor(value, given);
    if (value.type !== "scalar") visit([...trail, member], value, shape);
    else if (means(shape, asText(value))) found.push({ span: value, trail: [...trail, member] });
  }

  function visit(trail: Member[], container: JsonNode, shape: Shape): void {
    for (const [place, value] of itemsOf(container).entries()) {
      const item =
        shape.kind === "tuple" ? shape.items[place] : shape.kind === "list" && shape.item;
      const spare = shape.kind === "list" && itemsOf(container).length > shape.least;
      if (item) visitMember(trail, { container, value, spare }, item);
    }
    for (const entry of container.type === "object" ? container.entries : []) {
      const { key, value } = entry;
      const field = shape.kind === "object" && shape.fields.get(shape.names.find(key) ?? "");
      if (field) visitMember(trail, { container, value, spare: field.optional === true }, field);
      if (shape.kind !== "table") continue;
      const member = { container, value, spare: true };
      if (means(shape.key, key)) found.push({ span: entry, trail: [...trail, member] });
      visitMember(trail, member, shape.value);
    }
  }

  visit([], root, shapeOf(mapSchema));
  return found;
}

/** Removes a room or an animatronic, and every mention of it that can go. */
export function removing(sheet: Sheet, list: NamedList, index: number): JsonEdit {
  const edit = new JsonEdit(sheet).set([list, index], undefined);
  const id = itemOf(sheet.plan, list, index)?.id;
  const trails = id === undefined ? [] : referencesTo(sheet, list, id).map(({ trail }) => trail);
  const mentions = new Set(trails.flat().map(({ value }) => value));
  pruneTriggers(edit, sheet, ({ node }) => mentions.has(node));
  // A trail begins with one of the map's lists and one of its items, which stay.
  const spares = trails
    .filter(([top]) => top.value !== childOf(sheet.root, "triggers"))
    .flatMap(
      (trail) => (trail.length === 1 ? trail : trail.slice(2)).findLast(({ spare }) => spare) ?? [],
    );
  const going = new Set(spares.map(({ value }) => value));
  for (const { container, value } of spares) {
    if (!going.has(container)) edit.remove(container, value);
  }
  return edit;
}

/** `stem`, or else the first of `stem-2`, `stem-3`… that is free. */
export function freeId({ root }: Sheet, list: NamedList | "challenges", stem: string): string {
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
