/**
 * Reads JSON by a zod schema. Unlike zod's own parser it forgives how things were typed, reports
 * every problem at its line, keeps what is sound for further checks, and keeps `__proto__`.
 */
import type * as z from "zod/mini";
import { type Path, quote, type Span } from "./diagnostic.ts";
import { isNull, type JsonEntry, type JsonNode, plainValue } from "./json-node.ts";
import type { Names } from "./names.ts";
import type { Report } from "./report.ts";
import { asScalar } from "./scalars.ts";
import { amount, inWords, type Shape, type ShapeOf, shapeOf, withArticle } from "./shape.ts";
import { taggedOption } from "./tagged.ts";

/** For each noun that a field `refersTo`, the ids there are. */
export type KnownIds = Record<string, Names | undefined>;

function hasFields(shape: Shape): boolean {
  return shape.kind === "object" || (shape.kind === "either" && shape.tag !== undefined);
}

export function suits(node: JsonNode, shape: Shape): boolean {
  if (node.type === "scalar") return asScalar(node, shape) !== undefined;
  if (node.type === "array") return shape.kind === "list" || shape.kind === "tuple";
  return shape.kind === "table" || hasFields(shape);
}

/** Text that is neither one of the words nor fits a pattern beside them is a mistyped word. */
function optionFor(node: JsonNode, options: Shape[]): Shape | undefined {
  const option = options.find((choice) => suits(node, choice));
  if (option?.kind !== "text" || option.pattern?.test(String(asScalar(node, option))) !== false)
    return option;
  return options.find(({ kind }) => kind === "word") ?? option;
}

/** Whether a value could be meant as this shape at all, however wrong it is inside. */
function resembles(node: JsonNode, shape: Shape): boolean {
  if (shape.kind === "either") return shape.options.some((option) => resembles(node, option));
  if (node.type === "object" && shape.kind === "object") {
    return node.entries.some(({ key }) => shape.names.find(key) !== null);
  }
  if (node.type === "array" && shape.kind === "list") {
    return node.items.every((item) => resembles(item, shape.item));
  }
  return suits(node, shape) && !(node.type === "scalar" && node.value === "");
}

function found(node: JsonNode): string {
  if (node.type === "object") return "an object";
  if (node.type === "array") return `a list of ${node.items.length}`;
  return typeof node.value === "string" ? quote(node.value) : String(node.value);
}

/** Each method gives undefined for a value that it has reported as wrong. */
class Reader {
  private readonly report: Report;
  private readonly ids: KnownIds;
  private readonly version: number;
  private readonly path: Path = [];

  constructor(report: Report, ids: KnownIds, version: number) {
    this.version = version;
    this.report = report;
    this.ids = ids;
  }

  read(node: JsonNode, shape: Shape): unknown {
    if (shape.kind === "anything" || (shape.nullable && isNull(node))) return plainValue(node);
    if (shape.kind === "either") {
      const option = shape.tag
        ? taggedOption(node, shape, shape.tag)
        : optionFor(node, shape.options);
      return option ? this.read(node, option) : this.refuse(node, shape);
    }
    if (node.type === "scalar") return this.scalar(node, shape);
    if (node.type === "array") {
      if (shape.kind === "list") return this.list(node, shape);
      if (shape.kind === "tuple" && shape.items.length === node.items.length) {
        return this.items(node.items, (index) => shape.items[index]);
      }
    } else {
      if (shape.kind === "object") return this.object(node, shape);
      if (shape.kind === "table") return this.table(node.entries, shape);
    }
    return this.refuse(node, shape);
  }

  private child(step: string | number, node: JsonNode, shape: Shape): unknown {
    this.path.push(step);
    const value = this.read(node, shape);
    this.path.pop();
    return value;
  }

  private scalar(node: JsonNode, shape: Shape): unknown {
    const value = asScalar(node, shape);
    if (value === undefined) return this.refuse(node, shape);
    if (shape.kind === "number" && typeof value === "number") {
      const within = value >= shape.least && value <= shape.most && Number.isFinite(value);
      if (!within) return this.refuse(node, shape, "out-of-range");
      if (shape.whole && !Number.isInteger(value)) return this.refuse(node, shape);
    }
    if (shape.kind !== "text" || typeof value !== "string") return value;
    const fits = (shape.empty || value !== "") && (shape.pattern?.test(value) ?? true);
    return fits ? this.reference(value, shape, node, this.path) : this.refuse(node, shape);
  }

  private reference(typed: string, { refersTo }: Shape, at: Span, path: Path): string | undefined {
    const ids = refersTo === undefined ? undefined : this.ids[refersTo];
    if (!ids) return typed;
    return ids.find(typed) ?? this.unknown(refersTo as string, typed, ids, at, path);
  }

  private unknown(noun: string, typed: string, names: Names, at: Span, path: Path): undefined {
    const hint = this.report.isFull("error") ? undefined : names.hint(typed);
    const message = `There is no ${noun} ${quote(typed)}.`;
    return this.report.error({ code: `unknown-${noun}`, message, hint, path, at });
  }

  private list(node: JsonNode & { type: "array" }, shape: ShapeOf<"list">): unknown {
    const { length } = node.items;
    if (length > shape.most && shape.least < shape.most) {
      const counted = `${this.subject()} has ${amount(length)} items`;
      const message = `${counted}, which is past the limit of ${amount(shape.most)}.`;
      const at = { offset: node.offset, length: 1 };
      return this.report.error({ code: "limit", message, path: this.path, at });
    }
    if (length < shape.least || length > shape.most) return this.refuse(node, shape);
    return this.items(node.items, () => shape.item);
  }

  /** A wrong object leaves an empty one, so that the rest keep their places. */
  private items(nodes: JsonNode[], shapeAt: (index: number) => Shape): unknown {
    const values = nodes.map((node, index) => {
      const shape = shapeAt(index);
      const value = this.child(index, node, shape);
      return value === undefined && hasFields(shape) ? {} : value;
    });
    return values.includes(undefined) ? undefined : values;
  }

  private object(node: JsonNode & { type: "object" }, shape: ShapeOf<"object">): unknown {
    const given = new Map<string, JsonEntry>();
    for (const entry of node.entries) {
      const name = shape.names.find(entry.key);
      if (this.isFirst(name ?? entry.key, entry, given) && name === null) this.stray(entry, shape);
    }
    const values: Record<string, unknown> = {};
    for (const [name, field] of shape.fields) {
      const child = (field.since ?? 0) > this.version ? undefined : given.get(name)?.value;
      const absent = !child || (field.optional && !field.nullable && isNull(child));
      if (absent && !field.optional) this.missing(name, field, node, shape);
      const foreign = !absent && field.harmless && !resembles(child, field);
      if (foreign) this.ignore(name, child, field);
      let value = absent || foreign ? undefined : this.child(name, child, field);
      if (value === undefined) value = copyOf(field.fallback);
      if (value !== undefined) values[name] = value;
    }
    return values;
  }

  private table(entries: JsonEntry[], shape: ShapeOf<"table">): unknown {
    const given = new Map<string, JsonEntry>();
    const pairs: [string, unknown][] = [];
    for (const entry of entries) {
      const key = this.reference(entry.key, shape.key, entry, [...this.path, entry.key]);
      if (!this.isFirst(key ?? entry.key, entry, given) || isNull(entry.value)) continue;
      const value = this.child(key ?? entry.key, entry.value, shape.value);
      if (key !== undefined && value !== undefined) pairs.push([key, value]);
    }
    return Object.fromEntries(pairs);
  }

  private isFirst(key: string, entry: JsonEntry, given: Map<string, JsonEntry>): boolean {
    const first = given.get(key);
    if (!first) return given.set(key, entry).has(key);
    const message = `${quote(key)} is given twice.`;
    const hint = `The first is on line ${this.report.lineOf(first)}.`;
    this.report.error({
      code: "duplicate-key",
      message,
      hint,
      path: [...this.path, key],
      at: entry,
    });
    return false;
  }

  private stray(entry: JsonEntry, { names, noun = "object" }: ShapeOf<"object">): void {
    const message = `This ${noun} has no field ${quote(entry.key)}, so it is ignored.`;
    const hint = this.report.isFull("warning") ? undefined : names.hint(entry.key);
    const path = [...this.path, entry.key];
    this.report.warn({ code: "unknown-field", message, hint, path, at: entry });
  }

  private ignore(name: string, node: JsonNode, field: Shape): void {
    const message = `${quote(name)} is ignored: it must be ${inWords(field)}, not ${found(node)}.`;
    const typed = node.type === "scalar" ? String(node.value) : "";
    const hint = field.kind === "word" ? field.names.hint(typed) : undefined;
    const path = [...this.path, name];
    this.report.warn({ code: "unknown-field", message, hint, path, at: node });
  }

  private missing(name: string, field: Shape, node: JsonNode, { noun = "object" }: Shape): void {
    this.report.error({
      code: "missing-field",
      message: `This ${noun} needs "${name}".`,
      hint: `It is ${inWords(field)}.`,
      path: [...this.path, name],
      at: this.path.length > 0 ? node : { offset: node.offset, length: 1 },
    });
  }

  private refuse(node: JsonNode, shape: Shape, code = "wrong-type"): undefined {
    const typed = node.type === "scalar" && typeof node.value === "string" ? node.value : null;
    let hint: string | undefined;
    if (typed !== null && shape.kind === "word") {
      if (shape.noun) return this.unknown(shape.noun, typed, shape.names, node, this.path);
      if (shape.names.nearest(typed).length > 0) hint = shape.names.hint(typed);
    } else if (typed !== null && /^\s*-?\d[\d.]*,[\d.,]+\s*$/.test(typed)) {
      hint = "Write a number with no commas, and a point before its decimals.";
    }
    const message = `${this.subject(shape)} must be ${inWords(shape)}, not ${found(node)}.`;
    return this.report.error({ code, message, hint, path: this.path, at: node });
  }

  private subject(shape?: Shape): string {
    const field = this.path.findLast((step) => typeof step === "string");
    const last = this.path.at(-1);
    if (last === undefined)
      return shape?.noun ? withArticle(shape.noun).replace("a", "A") : "The file";
    if (typeof last === "string") return quote(last);
    return field === undefined ? `Item ${last + 1}` : `Item ${last + 1} of ${quote(field)}`;
  }
}

function copyOf(fallback: unknown): unknown {
  return typeof fallback === "object" ? JSON.parse(JSON.stringify(fallback)) : fallback;
}

/** The result fits the schema only if the report gains no error. Otherwise fields are missing. */
export function conform(
  report: Report,
  schema: z.core.$ZodType,
  ids: KnownIds = {},
  version = Infinity,
): unknown {
  return report.root
    ? new Reader(report, ids, version).read(report.root, shapeOf(schema))
    : undefined;
}
