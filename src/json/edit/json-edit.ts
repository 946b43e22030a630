import type { Path, Span } from "../diagnostic.ts";
import { childOf, type JsonNode } from "../json-node.ts";
import { formatEntry, formatValue, indentAt, type Style } from "./json-format.ts";
import { type MemberChanges, memberSplices } from "./json-members.ts";
import { lineEndOf } from "./line-ends.ts";
import { applySplices, type Splice } from "./splice.ts";

export interface Parsed {
  text: string;
  root: JsonNode;
}

export function nodeAt(root: JsonNode, path: Path): JsonNode | undefined {
  return path.reduce<JsonNode | undefined>(childOf, root);
}

function wrapped(path: Path, value: unknown): unknown {
  return path.reduceRight(
    (inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }),
    value,
  );
}

/** Gathers changes to one JSON text, and touches no byte that they do not need. */
export class JsonEdit {
  private readonly text: string;
  private readonly root: JsonNode;
  private readonly style: Style;
  private readonly splices: Splice[] = [];
  private readonly containers = new Map<JsonNode, MemberChanges>();

  constructor({ text, root }: Parsed) {
    this.text = text;
    this.root = root;
    this.style = { lineEnd: lineEndOf(text), step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  " };
  }

  /** Finds fields in any letter case, and makes the objects on the way. Undefined removes. */
  set(path: Path, value: unknown): this {
    let parent = this.root;
    for (const [depth, step] of path.entries()) {
      const child = childOf(parent, step);
      if (child && depth === path.length - 1) {
        return value === undefined ? this.remove(parent, child) : this.replace(child, value);
      }
      if (child) {
        parent = child;
      } else if (value === undefined) {
        break;
      } else if (parent.type === (typeof step === "number" ? "array" : "object")) {
        const key = typeof step === "string" ? step : null;
        return this.add(parent, key, wrapped(path.slice(depth + 1), value));
      } else {
        return this.replace(parent, wrapped(path.slice(depth), value));
      }
    }
    return this;
  }

  /** Adds an item to the end of a list, which it makes if need be. */
  append(path: Path, value: unknown): this {
    return this.set([...path, Infinity], value);
  }

  /** With a key for an object's member, and with null for a list's. */
  add(container: JsonNode, key: string | null, value: unknown): this {
    this.changesOf(container).added.push((indent) =>
      key === null
        ? formatValue(value, this.style, indent)
        : formatEntry(key, value, this.style, indent),
    );
    return this;
  }

  remove(container: JsonNode, value: JsonNode): this {
    this.changesOf(container).removed.add(value);
    return this;
  }

  /** A list that keeps its length keeps its layout and its comments too. */
  replace(node: JsonNode, value: unknown): this {
    if (node.type === "array" && Array.isArray(value) && value.length === node.items.length) {
      node.items.forEach((item, index) => this.replace(item, value[index]));
      return this;
    }
    return node.type === "scalar" && node.value === value ? this : this.overwrite(node, value);
  }

  /** Trades two values' places, each with the comments inside it. */
  swap(one: Span, other: Span): this {
    for (const [{ offset, length }, source] of [
      [one, other],
      [other, one],
    ]) {
      const insert = this.text.slice(source.offset, source.offset + source.length);
      this.splices.push({ from: offset, to: offset + length, insert });
    }
    return this;
  }

  /** The span may be a key's. */
  overwrite({ offset, length }: Span, value: unknown): this {
    const indent = typeof value === "object" ? indentAt(this.text, offset) : "";
    const insert = formatValue(value, this.style, indent);
    this.splices.push({ from: offset, to: offset + length, insert });
    return this;
  }

  toSplices(): Splice[] {
    const members = [...this.containers].flatMap(([node, changes]) =>
      memberSplices(this.text, node, changes, this.style),
    );
    return [...this.splices, ...members];
  }

  apply(): string {
    return applySplices(this.text, this.toSplices());
  }

  private changesOf(container: JsonNode): MemberChanges {
    const changes = this.containers.get(container) ?? { removed: new Set(), added: [] };
    this.containers.set(container, changes);
    return changes;
  }
}

export function setField(parsed: Parsed, path: Path, value: unknown): string {
  return new JsonEdit(parsed).set(path, value).apply();
}
