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

const foldedKeys = new WeakMap<JsonEntry[], Map<string, JsonEntry>>();

function entryLike(entries: JsonEntry[], key: string): JsonEntry | undefined {
  let byFold = foldedKeys.get(entries);
  if (!byFold) {
    byFold = new Map(entries.toReversed().map((entry) => [fold(entry.key), entry]));
    foldedKeys.set(entries, byFold);
  }
  return byFold.get(fold(key));
}

/** An array's item, or an object's field in any letter case. */
export function childOf(node: JsonNode | undefined, step: string | number): JsonNode | undefined {
  if (typeof step === "number") return node?.type === "array" ? node.items[step] : undefined;
  if (node?.type !== "object") return undefined;
  return (node.entries.find(({ key }) => key === step) ?? entryLike(node.entries, step))?.value;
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
