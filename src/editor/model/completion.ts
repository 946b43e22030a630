/** What may be typed at a place in the text, by the schema. The text need not be whole. */
import { getLocation, parse, type Segment, visit } from "jsonc-parser";
import { BEHAVIOR_NAMES, BEHAVIORS } from "../../behaviors/registry.ts";
import { fold } from "../../json/names.ts";
import { mapSchema } from "../../map/schema.ts";
import { type Shape, shapeOf, type Word } from "../../json/shape.ts";
import { isRecord } from "../../json/edit/json-format.ts";
import { FLAG_CLAUSES, namesFlag } from "./triggers.ts";

export interface Suggestion {
  /** As it is written in JSON. */
  label: string;
  isKey: boolean;
  help?: string;
}

function fieldOf(value: unknown, name: string | number): unknown {
  if (typeof name === "number") return Array.isArray(value) ? value[name] : undefined;
  const entries = isRecord(value) ? Object.entries(value) : [];
  return entries.find(([key]) => fold(key) === fold(name))?.[1];
}

/** Every plain shape that a value may have. A tag that is filled in narrows them to one. */
function alternatives(shape: Shape, value: unknown): Shape[] {
  if (shape.kind !== "either") return [shape];
  const { tag = "", options } = shape;
  const given = fieldOf(value, tag);
  const chosen = options.find((option) => {
    const field = option.kind === "object" ? option.fields.get(tag) : undefined;
    return field?.kind === "word" && typeof given === "string" && field.names.find(given) !== null;
  });
  return chosen ? [chosen] : options;
}

function inside(shape: Shape, step: string | number): Shape[] {
  if (shape.kind === "list") return [shape.item];
  if (shape.kind === "tuple") return shape.items.slice(Number(step), Number(step) + 1);
  if (shape.kind === "table") return [shape.value];
  const field = shape.kind === "object" && shape.fields.get(shape.names.find(String(step)) ?? "");
  return field ? [field] : [];
}

function valuesFor(shape: Shape, map: unknown): Word[] {
  if (shape.kind === "word") return shape.words;
  if (shape.kind === "flag") return [true, false];
  const items = shape.refersTo && fieldOf(map, `${shape.refersTo}s`);
  const ids = Array.isArray(items) ? items.map((item) => fieldOf(item, "id")) : [];
  return ids.filter((id) => typeof id === "string");
}

function keysFor(shape: Shape, map: unknown): [Word, string | undefined][] {
  if (shape.kind === "table") return valuesFor(shape.key, map).map((id) => [id, undefined]);
  if (shape.kind !== "object") return [];
  return Array.from(shape.fields, ([name, { description }]) => [name, description]);
}

function isInComment(text: string, at: number): boolean {
  let found = false;
  visit(text, {
    onComment(offset, length) {
      const closed = /^\/\*[^]*\*\/$/.test(text.slice(offset, offset + length));
      found ||= offset < at && at <= offset + length - Number(closed);
    },
  });
  return found;
}

function listIn(value: unknown, name: string): unknown[] {
  const list = fieldOf(value, name);
  return Array.isArray(list) ? list : [];
}

/** A flag is any text, so those that the map already uses are offered. */
function flagsAt(path: Segment[], map: unknown): string[] {
  const inTrigger = path[0] === "triggers" && namesFlag({ name: String(path.at(-1)) });
  if (!inTrigger && path.at(-2) !== "flags") return [];
  const clauses = listIn(map, "triggers").flatMap((trigger) => [
    fieldOf(trigger, "when"),
    ...listIn(trigger, "then"),
  ]);
  const named = clauses.flatMap((clause) => FLAG_CLAUSES.map((name) => fieldOf(clause, name)));
  const given = [...listIn(map, "nights"), ...listIn(map, "challenges")].flatMap((night) =>
    listIn(night, "flags"),
  );
  return [...named, ...given].filter(
    (flag): flag is string => typeof flag === "string" && flag !== "",
  );
}

/** What a night may change of an animatronic goes by its behavior. */
function suitsBehavior(path: Segment[], map: unknown, key: Word): boolean {
  if (path.length !== 5 || path[2] !== "animatronics" || key === "start" || key === "asleep")
    return true;
  const member = listIn(map, "animatronics").find((each) => fieldOf(each, "id") === path[3]);
  const behavior = BEHAVIOR_NAMES.find((name) => name === fieldOf(member, "behavior"));
  return !behavior || Object.hasOwn(BEHAVIORS[behavior].fields, String(key));
}

export function suggestionsAt(text: string, offset: number): Suggestion[] {
  if (isInComment(text, offset)) return [];
  const { path, isAtPropertyKey: isKey } = getLocation(text, offset);
  const map: unknown = parse(text);
  let value = map;
  let shapes = [shapeOf(mapSchema)];
  for (const [depth, step] of (isKey ? path.slice(0, -1) : path).entries()) {
    // The tag itself may become any of its words.
    const narrowing = !isKey && depth === path.length - 1 && step === "behavior" ? null : value;
    shapes = shapes
      .flatMap((shape) => alternatives(shape, narrowing))
      .flatMap((shape) => inside(shape, step));
    value = fieldOf(value, step);
  }
  const words = shapes
    .flatMap((shape) => alternatives(shape, value))
    .flatMap((shape) =>
      isKey
        ? keysFor(shape, map).filter(
            ([key]) => fieldOf(value, String(key)) === undefined && suitsBehavior(path, map, key),
          )
        : [...valuesFor(shape, map), ...flagsAt(path, map)].map(
            (word) => [word, shape.description] as const,
          ),
    );
  return Array.from(new Map(words), ([word, help]) => ({
    label: JSON.stringify(word),
    isKey,
    help,
  }));
}
