/** A JSON value that remembers where it stands in its text. */
import type { Path, Span } from "./diagnostic.ts";
import { fold } from "./names.ts";

export type JsonScalar = string | number | boolean | null;

/** Its span is the key's. */
export interface JsonEntry extends Span {
  key: string;
  value: JsonNode;
}

export type JsonNode = Span &
  (
    | { type: "object"; entries: JsonEntry[] }
    | { type: "array"; items: JsonNode[] }
    | { type: "scalar"; value: JsonScalar }
  );

/** An object with more fields than this is looked up by a table. */
const MOST_SCANNED = 16;

type Index = WeakMap<JsonEntry[], Map<string, JsonEntry>>;

const exactKeys: Index = new WeakMap();
const foldedKeys: Index = new WeakMap();

function lookUp(
  index: Index,
  entries: JsonEntry[],
  key: string,
  spell: (key: string) => string,
): JsonEntry | undefined {
  let table = index.get(entries);
  if (!table) {
    table = new Map(entries.toReversed().map((entry) => [spell(entry.key), entry]));
    index.set(entries, table);
  }
  return table.get(spell(key));
}

function entryOf(entries: JsonEntry[], key: string): JsonEntry | undefined {
  const exact =
    entries.length > MOST_SCANNED
      ? lookUp(exactKeys, entries, key, String)
      : entries.find((entry) => entry.key === key);
  return exact ?? lookUp(foldedKeys, entries, key, fold);
}

/** An array's item, or an object's field in any letter case. */
export function childOf(node: JsonNode | undefined, step: string | number): JsonNode | undefined {
  if (typeof step === "number") return node?.type === "array" ? node.items[step] : undefined;
  if (node?.type !== "object") return undefined;
  return entryOf(node.entries, step)?.value;
}

/** The value at a path, or the last one on the way that exists. */
export function nearestNode(root: JsonNode, path: Path): JsonNode {
  let node = root;
  for (const step of path) {
    const child = childOf(node, step);
    if (!child) break;
    node = child;
  }
  return node;
}

export function itemsOf(node: JsonNode | undefined): JsonNode[] {
  return node?.type === "array" ? node.items : [];
}

export function isNull(node: JsonNode): boolean {
  return node.type === "scalar" && node.value === null;
}

/** What `JSON.parse` would give: a key such as `__proto__` is an ordinary key. */
export function plainValue(node: JsonNode): unknown {
  if (node.type === "scalar") return node.value;
  if (node.type === "array") return node.items.map(plainValue);
  return Object.fromEntries(node.entries.map(({ key, value }) => [key, plainValue(value)]));
}
