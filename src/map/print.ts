/** Writes JSON as the shipped maps are written: each room, link, animatronic and night on a line. */
import { printableJson } from "../json/diagnostic.ts";
import type { MapFile } from "./schema.ts";

function fieldsOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, field]) => field !== undefined);
}

/** `{ "id": "hall", "at": [9, 13] }` */
export function printInline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(printInline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return printableJson(value);
  const fields = fieldsOf(value).map(([key, of]) => `${printableJson(key)}: ${printInline(of)}`);
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}

function printField([key, value]: [string, unknown]): string {
  const printed =
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => `    ${printInline(item)}`).join(",\n")}\n  ]`
      : printInline(value);
  return `  ${JSON.stringify(key)}: ${printed}`;
}

export function printMap(map: MapFile): string {
  return `{\n${fieldsOf(map).map(printField).join(",\n")}\n}\n`;
}
