/** Finds what is wrong with a value, one fault at a time. zod gathers all, and overflows on many. */
import * as z from "zod/mini";

type Schema = z.core.$ZodType;
type Part = [step: string | number, schema: Schema, value: unknown];

const WRAPPERS = ["optional", "nullable", "default", "prefault"];

function* partsOf({ _zod: { def } }: z.core.$ZodTypes, value: object): Generator<Part> {
  if (Array.isArray(value)) {
    if (def.type !== "array") return;
    for (const [index, item] of value.entries()) yield [index, def.element, item];
  } else if (def.type === "record") {
    for (const [key, item] of Object.entries(value)) yield [key, def.valueType, item];
  } else if (def.type === "object") {
    const fields = value as Record<string, unknown>;
    for (const [name, field] of Object.entries(def.shape)) yield [name, field, fields[name]];
  }
}

/** The path to each value that the schema refuses, in zod's order. None means that it parses. */
export function* faultsIn(schema: Schema, value: unknown): Generator<PropertyKey[]> {
  let sound = true;
  if (typeof value === "object" && value !== null) {
    let inner = schema;
    while (WRAPPERS.includes(inner._zod.def.type)) {
      inner = (inner as z.core.$ZodOptional)._zod.def.innerType;
    }
    for (const [step, partSchema, part] of partsOf(inner as z.core.$ZodTypes, value)) {
      for (const path of faultsIn(partSchema, part)) {
        sound = false;
        yield [step, ...path];
      }
    }
  }
  if (sound) for (const { path } of z.safeParse(schema, value).error?.issues ?? []) yield path;
}
