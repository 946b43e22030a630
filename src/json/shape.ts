/** What a zod schema asks for, as plain data: for the lenient reader, forms and the manual. */
import * as z from "zod/mini";
import { listOf } from "./diagnostic.ts";
import { Names } from "./names.ts";

export type Word = string | number | boolean;

type Kind =
  | { kind: "text"; empty: boolean; pattern?: RegExp }
  | { kind: "number"; whole: boolean; least: number; most: number }
  | { kind: "flag" }
  | { kind: "word"; words: Word[]; names: Names }
  | { kind: "list"; item: Shape; least: number; most: number }
  | { kind: "tuple"; items: Shape[] }
  | { kind: "table"; key: Shape; value: Shape }
  | { kind: "object"; fields: Map<string, Shape>; names: Names }
  | { kind: "either"; options: Shape[]; tag?: string }
  | { kind: "anything" };

/** A picture's size is the largest at which it is shown: it covers that box, or is contained in it. */
export type FileNote =
  { kind: "picture"; width: number; height: number; fit: "cover" | "contain" } | { kind: "sound" };

/** What `z.globalRegistry` may say of a schema. */
export interface Notes {
  description?: string;
  /** Its default in words, where that depends on the rest of the file. */
  otherwise?: string;
  /** What one such thing is called: "room". */
  noun?: string;
  /** The noun of the thing whose id this is. */
  refersTo?: string;
  /** This text is the path of such a file. */
  file?: FileNote;
  /** With `file`: text that is not a picture's name is just words. */
  orWords?: boolean;
  /** This field dresses a map in its maker's own art, and no rule reads it. */
  own?: boolean;
  /** Older files may use its name for something else. No rule reads it, so that is only a warning. */
  harmless?: boolean;
  /** What belongs here, where the usual words would not do. */
  expected?: string;
  /** The version that brought this field. Read as of an older one, a file is taken to lack it. */
  since?: number;
}

export type Shape = Kind & Notes & { optional?: boolean; fallback?: unknown; nullable?: boolean };
export type ShapeOf<K extends Kind["kind"]> = Shape & { kind: K };

type Schema = z.core.$ZodType;

const shapes = new WeakMap<Schema, Shape>();

export function shapeOf(schema: Schema): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    shape = { ...bareShape(schema), ...(z.globalRegistry.get(schema) as Notes | undefined) };
    shapes.set(schema, shape);
  }
  return shape;
}

export function objectShape(fields: Map<string, Shape>): ShapeOf<"object"> {
  return { kind: "object", fields, names: new Names(fields.keys()) };
}

export function wordShape(words: Word[]): ShapeOf<"word"> {
  return { kind: "word", words, names: new Names(words.map(String)) };
}

function bareShape(schema: Schema): Shape {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const { least, most, whole, pattern } = boundsOf(schema);
  switch (def.type) {
    case "optional":
      return { ...shapeOf(def.innerType), optional: true };
    case "default":
      return { ...shapeOf(def.innerType), optional: true, fallback: def.defaultValue };
    case "nullable":
      return { ...shapeOf(def.innerType), nullable: true };
    case "string":
      return { kind: "text", empty: least < 1, pattern };
    case "number":
      return { kind: "number", whole, least, most };
    case "boolean":
      return { kind: "flag" };
    case "enum":
      return wordShape(Object.values(def.entries));
    case "literal":
      return wordShape(def.values as Word[]);
    case "array":
      return { kind: "list", item: shapeOf(def.element), least: Math.max(0, least), most };
    case "tuple":
      return { kind: "tuple", items: def.items.map(shapeOf) };
    case "record":
      return { kind: "table", key: shapeOf(def.keyType), value: shapeOf(def.valueType) };
    case "object":
      return objectShape(
        new Map(Object.entries(def.shape).map(([name, of]) => [name, shapeOf(of)])),
      );
    case "union": {
      const { discriminator } = def as Partial<z.core.$ZodDiscriminatedUnionDef>;
      return { kind: "either", options: def.options.map(shapeOf), tag: discriminator };
    }
    case "unknown":
      return { kind: "anything" };
    default:
      throw new TypeError(`A schema of the type "${def.type}" has no shape.`);
  }
}

interface Bounds {
  least: number;
  most: number;
  whole: boolean;
  pattern?: RegExp;
}

function boundsOf(schema: Schema): Bounds {
  const bounds: Bounds = { least: -Infinity, most: Infinity, whole: false };
  // `z.int()` is both a schema and its own check.
  for (const check of [schema, ...(schema._zod.def.checks ?? [])]) {
    const { def } = (check as z.core.$ZodChecks)._zod;
    if (def.check === "greater_than") bounds.least = Number(def.value);
    if (def.check === "less_than") bounds.most = Number(def.value);
    if (def.check === "min_length") bounds.least = def.minimum;
    if (def.check === "max_length") bounds.most = def.maximum;
    if (def.check === "length_equals") bounds.least = bounds.most = def.length;
    if (def.check === "number_format") bounds.whole = def.format.includes("int");
    if (def.check === "string_format") bounds.pattern = def.pattern;
  }
  return bounds;
}

/** "2,000", the same in every locale. */
export function amount(value: number): string {
  return Number.isInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ",") : String(value);
}

function rangeInWords(least: number, most: number): string {
  const from = least > -Infinity ? ` from ${amount(least)}` : "";
  return from + (most < Infinity ? ` ${from ? "to" : "up to"} ${amount(most)}` : "");
}

/** Finishes the sentence "This must be…". */
export function inWords(shape: Shape): string {
  if (shape.expected) return shape.expected;
  switch (shape.kind) {
    case "text":
      if (shape.refersTo) return `the id of ${withArticle(shape.refersTo)}`;
      return shape.empty ? "text" : "text that is not empty";
    case "number":
      return `a ${shape.whole ? "whole " : ""}number${rangeInWords(shape.least, shape.most)}`;
    case "flag":
      return "true or false";
    case "word":
      return listOf(shape.words.map((word) => JSON.stringify(word)));
    case "list":
      return shape.least === shape.most ? `a list of ${shape.least}` : "a list in [ ]";
    case "tuple":
      return `a list of ${shape.items.length} in [ ], each ${inWords(shape.items[0])}`;
    case "either":
      return shape.tag ? "an object in { }" : shape.options.map(inWords).join(", or ");
    case "anything":
      return "any value";
    default:
      return "an object in { }";
  }
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}
