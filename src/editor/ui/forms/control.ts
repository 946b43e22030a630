import type * as z from "zod/mini";
import type { Path } from "../../../json/diagnostic.ts";
import type { JsonNode } from "../../../json/json-node.ts";
import { type Shape, shapeOf, type ShapeOf } from "../../../json/shape.ts";
import type { Sheet } from "../../model/sheet.ts";
import type { MapEditor } from "../map-editor.ts";

/** What the control of one field is given. */
export interface Control {
  editor: MapEditor;
  sheet: Sheet;
  path: Path;
  shape: Shape;
  label: string;
  /** It cannot be left out, so an empty box is refused. */
  needed: boolean;
  /** Undefined while the file leaves the field out. */
  node: JsonNode | undefined;
  /** The value that counts, whether or not the file gives it. */
  actual: unknown;
  /** For the element that the label and the help text belong to. */
  ids: { id: string; "aria-describedby"?: string; "aria-label"?: string };
  /** Undefined removes the field. Changes that are `typed` are undone a word at a time. */
  set: (value: unknown, typed?: boolean) => boolean;
}

/** An object's fields, with some of them moved to the front. */
export function fieldsOf(schema: z.core.$ZodType, first: string[] = []): Map<string, Shape> {
  const { fields } = shapeOf(schema) as ShapeOf<"object">;
  return new Map([...first, ...fields.keys()].map((name) => [name, fields.get(name) as Shape]));
}
