/** Finds the ways out of one room, in whichever fields they are kept. */
import type { Span } from "../../json/diagnostic.ts";
import { isNull, itemsOf, type JsonEntry, type JsonNode } from "../../json/json-node.ts";
import { tidyText } from "../../json/names.ts";
import { asFlag, asNumber, asText } from "../../json/scalars.ts";
import { type Heading, headingOf, wordsOf } from "../headings.ts";
import {
  ATTRIBUTE,
  entriesOf,
  fieldLike,
  headingIn,
  ID,
  idOf,
  NAME,
  plainKey,
  TARGET,
} from "./fields.ts";

export interface Exit {
  /** Undefined where something else than an id stands. */
  to: string | undefined;
  heading?: Heading;
  /** It has a direction or a name, as a way out does, and is not merely a neighbor. */
  labeled: boolean;
  /** Its other fields, or its weight. */
  about?: JsonNode;
  at: Span;
}

/** How sure its name makes it that a field holds exits. */
export type FieldKind = "heading" | "exits" | "other";

export interface ExitField {
  /** As the file spells it. */
  key: string;
  kind: FieldKind;
  exits: Exit[];
}

export type IsRoom = (id: string) => boolean;

const EXIT_WORD =
  /^(exits?|connections?|connects?|connected|neighbou?rs?|neighbou?ring|adjacent|adjacents|adjacency|adjacencies|adj|links?|linked|doors?|doorways|paths?|passages?|directions?|dirs|moves?|next|edges?|routes|portals?|ways|transitions|destinations?|targets?|to|go|leads)$/;
const TRAILING_WORD = /^(rooms?|nodes?|locations?|areas?|cam(era)?s?|ids?|list|map|with)$/;
const NO_EXIT = /^(|none|null|nil|undefined|nothing|nowhere|wall|blocked|n\/a|-1?|\?)$/i;
/** The room, its group of fields, and a group within that. */
const DEEPEST_GROUP = 2;
const LONGEST_LIST = 10_000;
/** Begins the key of a field that has only a position: "item 2". */
export const PLACE_IN_ROW = "item ";

export function kindOfField(key: string): FieldKind {
  if (headingOf(key)) return "heading";
  const last = wordsOf(key).findLast((word) => !TRAILING_WORD.test(word));
  return EXIT_WORD.test(last ?? "") ? "exits" : "other";
}

function leadsNowhere(node: JsonNode, isRoom: IsRoom): boolean {
  if (node.type !== "scalar") return (node.type === "array" ? node.items : node.entries).length < 1;
  if (isNull(node) || asFlag(node) === false) return true;
  const text = asText(node);
  return text !== undefined && !isRoom(text) && (NO_EXIT.test(text) || text === "0");
}

/** `{"direction": "east", "to": "hall"}`, under any name for the room that it leads to. */
function exitOfRecord(node: JsonNode, isRoom: IsRoom): Exit[] {
  const named = [TARGET, /^(room|node|location)(id|key|name|number|index)?$/, ID, NAME].flatMap(
    (pattern) => fieldLike(node, pattern) ?? [],
  );
  const texts = entriesOf(node).flatMap(({ value }) =>
    value.type === "scalar" && typeof value.value === "string" ? [value] : [],
  );
  const leadsOn = (value: JsonNode): boolean => isRoom(idOf(value) ?? "");
  const target = fieldLike(node, TARGET) ?? [...named, ...texts].find(leadsOn) ?? named[0];
  const isBlank = entriesOf(node).some(
    ({ key, value }) => TARGET.test(plainKey(key)) && isNull(value),
  );
  if (target ? leadsNowhere(target, isRoom) : isBlank) return [];
  const spelled = texts.filter((text) => text !== target).map((text) => headingOf(asText(text)));
  const heading = headingIn(node) ?? spelled.find(Boolean);
  return [{ to: idOf(target), heading, labeled: !!heading, about: node, at: target ?? node }];
}

/** `["north", "hall"]`, `["hall", 2]`, or a room that is named by a tuple. */
function exitOfTuple(node: JsonNode, items: JsonNode[], isRoom: IsRoom): Exit[] {
  if (isRoom(idOf(node) ?? "")) return [{ to: idOf(node), labeled: false, at: node }];
  const [first, second] = items;
  const heading = isRoom(idOf(first) ?? "") ? undefined : headingOf(asText(first));
  if (heading && second) return exitsIn(second, isRoom).map((exit) => led(exit, heading));
  const after = headingOf(asText(second));
  return [{ to: idOf(first), heading: after, labeled: !!after, about: second, at: node }];
}

function led(exit: Exit, heading: Heading | undefined): Exit {
  return { ...exit, heading: heading ?? exit.heading, labeled: true };
}

/** The key is a direction or a label, or else the room itself. */
function exitsOfEntry({ key, value, ...at }: JsonEntry, isRoom: IsRoom): Exit[] {
  const heading = headingOf(key);
  const inValue = heading || value.type !== "object" ? exitsIn(value, isRoom) : undefined;
  const exits = inValue ?? exitOfRecord(value, isRoom);
  const valueIsRoom = exits.some(({ to = "" }) => isRoom(to));
  const isWeight = asNumber(value) !== undefined && !(heading && valueIsRoom);
  if (!isRoom(tidyText(key)) || (valueIsRoom && !isWeight)) {
    return exits.map((exit) => led(exit, heading));
  }
  if (asFlag(value) === false) return [];
  const toward = headingOf(asText(value)) ?? headingIn(value);
  return [{ to: tidyText(key), heading: toward, labeled: !!toward, about: value, at }];
}

/** "stage; office" or "north:stage|south:office", as one cell of a spreadsheet has them. */
function exitsInText(node: JsonNode, isRoom: IsRoom): Exit[] {
  const text = idOf(node);
  const whole: Exit[] = [{ to: text, labeled: false, at: node }];
  if (text === undefined || text.length > LONGEST_LIST || isRoom(text)) return whole;
  const exitOf = (part: string): Exit => {
    const [label, to] = isRoom(part) ? [] : part.split(/[:=]/, 2).map(tidyText);
    return { to: to ?? part, heading: to ? headingOf(label) : undefined, labeled: !!to, at: node };
  };
  for (const mark of [/[;,|\n]/, /\s+/]) {
    const exits = text.split(mark).map(tidyText).filter(Boolean).map(exitOf);
    if (exits.some(({ to = "" }) => isRoom(to))) return exits;
  }
  return whole;
}

function exitsIn(node: JsonNode, isRoom: IsRoom): Exit[] {
  if (leadsNowhere(node, isRoom)) return [];
  if (node.type === "scalar") return exitsInText(node, isRoom);
  if (node.type === "object") {
    const isTable = node.entries.some(({ key }) => headingOf(key) || isRoom(tidyText(key)));
    const isRecord = [TARGET, /^(room|node|location)?(id|name)?$/].some(
      (pattern) => fieldLike(node, pattern)?.type === "scalar",
    );
    if (isRecord && (!isTable || fieldLike(node, NAME))) return exitOfRecord(node, isRoom);
    return node.entries.flatMap((entry) => exitsOfEntry(entry, isRoom));
  }
  const whole = idOf(node) ?? "";
  if (node.items.length > 1 && isRoom(whole)) return [{ to: whole, labeled: false, at: node }];
  return node.items.flatMap((item) => {
    if (leadsNowhere(item, isRoom)) return [];
    if (item.type === "array") return exitOfTuple(item, item.items, isRoom);
    if (item.type === "scalar") return [{ to: idOf(item), labeled: false, at: item }];
    const isTable = item.entries.every(({ key }) => headingOf(key));
    return isTable ? exitsIn(item, isRoom) : exitOfRecord(item, isRoom);
  });
}

/** `[(0, 1), {"n": 2}]`, `Room("Hall", ["stage"])`, or only exits: `[{"to": "stage"}]`. */
function exitFieldsOfRow(row: JsonNode, isRoom: IsRoom): ExitField[] {
  const items = itemsOf(row);
  if (items.every(({ type }) => type !== "scalar" && type === items[0].type)) {
    return [{ key: "exits", kind: "exits", exits: exitsIn(row, isRoom) }];
  }
  const isNamed = items[0].type === "scalar";
  return items.flatMap((item, index): ExitField[] => {
    if (item.type === "object") return exitFieldsOf(item, isRoom);
    if (item.type === "scalar" || !isNamed) return [];
    return [{ key: `${PLACE_IN_ROW}${index + 1}`, kind: "other", exits: exitsIn(item, isRoom) }];
  });
}

/** Every field of a room that may hold exits. The whole table decides which of them do. */
export function exitFieldsOf(room: JsonNode, isRoom: IsRoom, depth = 0): ExitField[] {
  if (room.type === "array") return exitFieldsOfRow(room, isRoom);
  const isBox = fieldLike(room, /^(h|height)$/) !== undefined;
  return entriesOf(room).flatMap(({ key, value }): ExitField[] => {
    const [kind, plain] = [kindOfField(key), plainKey(key)];
    if (kind === "other" && [ID, NAME, ATTRIBUTE].some((own) => own.test(plain))) return [];
    if (kind === "other" && isRoom(tidyText(key))) {
      // `"stage": "north"` is an exit the other way round, and `"stage": 2` belongs to an adjacency list.
      const heading = headingOf(asText(value));
      if (heading)
        return [
          {
            key: "exits",
            kind: "exits",
            exits: [{ to: tidyText(key), heading, labeled: true, at: value }],
          },
        ];
      if (asNumber(value) !== undefined) return [];
    }
    const isGroup = entriesOf(value).some((entry) => kindOfField(entry.key) === "exits");
    if (kind === "other" && isGroup && depth < DEEPEST_GROUP) {
      return exitFieldsOf(value, isRoom, depth + 1);
    }
    // `"doors": 2` counts them, and `"w": 2` beside a height is a width.
    const isNumber = value.type === "scalar" && typeof value.value === "number";
    if (isNumber && kind === "exits" && plain.endsWith("s")) return [];
    if (isNumber && isBox && /^(w|d|top|bottom|left|right)$/.test(plain)) return [];
    const exits = exitsIn(value, isRoom);
    const areWaysOut =
      kind === "heading" || /exits?$/.test(plain) || (kind === "other" && value.type === "scalar");
    return [
      { key, kind, exits: areWaysOut ? exits.map((exit) => led(exit, headingOf(key))) : exits },
    ];
  });
}
