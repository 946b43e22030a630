/** The fields of a room or a link, under the names that other tools give them. */
import type { Span } from "../../json/diagnostic.ts";
import { childOf, isNull, type JsonEntry, type JsonNode } from "../../json/json-node.ts";
import type { Report } from "../../json/report.ts";
import { asFlag, asNumber, asText } from "../../json/scalars.ts";
import { refuse, type Way } from "../graph-file.ts";
import { type Heading, headingOf, wordsOf } from "../headings.ts";

export const FORMS =
  'Import reads {"hall": ["stage", "office"]}, {"hall": {"north": "stage"}} or {"nodes": […], "links": […]}.';

export function entriesOf(node: JsonNode | undefined): JsonEntry[] {
  return node?.type === "object" ? node.entries : [];
}

export function firstOf(node: JsonNode | undefined, ...names: string[]): JsonNode | undefined {
  return names.map((name) => childOf(node, name)).find((child) => child && !isNull(child));
}

/** Cytoscape keeps a node's or a link's fields under "data", and graphology under "attributes". */
export function fieldOf(node: JsonNode | undefined, ...names: string[]): JsonNode | undefined {
  return firstOf(node, ...names) ?? firstOf(firstOf(node, "data", "attributes"), ...names);
}

/** "roomid" for `room_id`, `roomId` or "Room ID". */
export function plainKey(key: string): string {
  return wordsOf(key).join("");
}

/** The first field whose plain key fits. */
export function fieldLike(node: JsonNode | undefined, pattern: RegExp): JsonNode | undefined {
  const entries = [...entriesOf(node), ...entriesOf(firstOf(node, "data", "attributes"))];
  return entries.find(({ key, value }) => !isNull(value) && pattern.test(plainKey(key)))?.value;
}

const PLACE = "(room|node|location|place|area|scene|vertex)";
const OF_PLACE = `${PLACE}?(id|key|name|number|index|vnum|uuid)?`;
export const SOURCE = new RegExp(`^(source|from|src|start|origin|parent)${OF_PLACE}$`);
export const TARGET = new RegExp(
  `^(target|(leads|goes|connects|links|go)?to|dst|dest|destination|end|child|next|neighbou?r)${OF_PLACE}$`,
);
export const ID = new RegExp(`^(${PLACE}?(id|key|number|num|no|index|vnum|uuid|slug|code)|cam)$`);
export const NAME = new RegExp(`^((${PLACE}|display|short)?(name|title|label)|${PLACE})$`);
export const FIRST_END = new RegExp(`^(${PLACE}?(a|1)|u)(id)?$`);
export const SECOND_END = new RegExp(`^(${PLACE}?(b|2)|v)(id)?$`);

/** Says where a room is drawn, or what it holds, and so names no other room. */
export const ATTRIBUTE =
  /^([xyz]|width|height|row|col|column|size|pos|position|coords?|coordinates|lat|lon|lng|floor|level|type|kind|zone|region|colou?r|image|img|items?|desc|description|text|visited|locked|weight|cost|distance)$/;

/** networkx names a grid's nodes by tuples, and d3 puts the node itself at each end of a link. */
export function idOf(node: JsonNode | undefined): string | undefined {
  if (node?.type === "object") return idOf(fieldOf(node, "id", "key", "name", "label"));
  if (node?.type !== "array") return asText(node) || undefined;
  const parts = node.items.map((item) => {
    const inner = item.type === "array" ? idOf(item) : undefined;
    return inner === undefined ? asText(item) : `(${inner})`;
  });
  return parts.includes(undefined) ? undefined : parts.join(",") || undefined;
}

/** A bare number, or the one among a link's fields. */
export function weightOf(node: JsonNode | undefined, report: Report): number | undefined {
  const field = fieldOf(node, "cost", "weight");
  if (field && asNumber(field) === undefined) {
    const message = "This weight is not a number, so it counts as 1.";
    report.warn({ code: "bad-weight", message, at: field });
  }
  return asNumber(field ?? node);
}

function asYes(node: JsonNode | undefined): boolean | undefined {
  const word = asText(node)?.toLowerCase() ?? "";
  return /^(yes|y|1|x)$/.test(word) ? true : /^(no|n|0)$/.test(word) ? false : asFlag(node);
}

/** What a link's own fields say of walking it back. */
export function wayOf(link: JsonNode | undefined): Way | undefined {
  const one = asYes(fieldLike(link, /^(is)?(oneway|directed)$/));
  if (one !== undefined) return one ? "one" : "both";
  const both = asYes(fieldLike(link, /^(is)?(undirected|bidirectional|twoway|bothways)$/));
  if (both !== undefined) return both ? "both" : "one";
  const type = plainKey(asText(fieldOf(link, "type", "direction")) ?? "");
  if (/^(directed|oneway)$/.test(type)) return "one";
  return /^(undirected|mutual|twoway|both|bidirectional)$/.test(type) ? "both" : undefined;
}

export function headingIn(link: JsonNode | undefined): Heading | undefined {
  return headingOf(asText(fieldLike(link, /^(direction|dir|heading|exit)$/)));
}

export function refuseId(at: Span): never {
  const message = "A room's id belongs here: a number, or text that is not empty.";
  return refuse("wrong-type", message, at, FORMS);
}
