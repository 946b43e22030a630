/** The files that follow from others: the JSON Schema, the manual's tables and the linter's import rules. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import * as z from "zod/mini";
import { BEHAVIORS } from "../src/behaviors/registry.ts";
import { PACKAGE_FOLDER, ROOMS_FOLDER } from "../src/cli/package-paths.ts";
import { SCHEMA_FILE } from "../src/cli/shelf.ts";
import { printInline } from "../src/map/print.ts";
import * as own from "../src/map/own-schema.ts";
import * as schemas from "../src/map/schema.ts";
import { inWords, type Notes, type Shape, type ShapeOf, shapeOf } from "../src/json/shape.ts";
import { importRules } from "./import-order.ts";
import { TOOL_OPTIONS, toolsSchema } from "../src/map/tools.ts";
import { deedSchema, whenSchema } from "../src/triggers/schema.ts";

const MANUAL = join(PACKAGE_FOLDER, "docs", "map-fields.md");
const IMPORT_RULES = join(PACKAGE_FOLDER, ".oxlintrc.imports.json");

const NOTES = [
  "otherwise",
  "noun",
  "refersTo",
  "expected",
  "since",
  "file",
  "orWords",
  "own",
  "harmless",
];

function jsonSchema(): string {
  const schema = z.toJSONSchema(schemas.mapSchema, {
    io: "input",
    // The newest draft that every common editor follows.
    target: "draft-07",
    override({ jsonSchema: part }) {
      const { otherwise } = part as Notes;
      if (otherwise) part.description += ` Default: ${otherwise}.`;
      for (const note of NOTES) delete part[note];
      if (part.properties) part.additionalProperties = false;
    },
  });
  return `${JSON.stringify({ title: "An Until Six map", ...schema }, null, 2)}\n`;
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function defaultOf({ optional, fallback, otherwise = "none" }: Shape): string {
  if (!optional) return "**required**";
  return fallback === undefined ? otherwise : `\`${printInline(fallback)}\``;
}

const FIELD_HEAD = ["Field", "Meaning", "Value", "Default"];

function fieldRow([name, field]: [string, Shape]): string[] {
  const value = inWords(field)
    .replace(/ in (\[ \]|\{ \})/, "")
    .replace(/"([^"]+)"/g, "`$1`")
    .replace(/\[.*?\]/g, "`$&`");
  return [`\`${name}\``, field.description ?? "", value, defaultOf(field)];
}

function fieldTable(schema: z.ZodMiniObject): string {
  return table(FIELD_HEAD, [...(shapeOf(schema) as ShapeOf<"object">).fields].map(fieldRow));
}

function behaviorTable(): string {
  const rows = Object.entries(BEHAVIORS).map(([name, { description, look, tell }]) => [
    `\`${name}\``,
    description,
    look,
    tell,
  ]);
  return table(["Behavior", "How it moves", "Usual look", "Tell"], rows);
}

/** A row for each field, and one more wherever a behavior gives it another meaning or default. */
function settingsTable(): string {
  const rows = new Map<string, { cells: string[]; behaviors: string[] }>();
  for (const [behavior, { fields }] of Object.entries(BEHAVIORS)) {
    for (const [name, field] of Object.entries(fields)) {
      const cells = fieldRow([name, shapeOf(field)]);
      const row = rows.get(String(cells)) ?? { cells, behaviors: [] };
      row.behaviors.push(behavior);
      rows.set(String(cells), row);
    }
  }
  const fields = [...rows.values()].map(({ cells }) => cells[0]);
  const grouped = [...rows.values()].sort(
    (a, b) => fields.indexOf(a.cells[0]) - fields.indexOf(b.cells[0]),
  );
  return table(
    [...FIELD_HEAD, "For"],
    grouped.map(({ cells, behaviors }) => [...cells, behaviors.join(", ")]),
  );
}

function toolSettingsTable(): string {
  const rows = TOOL_OPTIONS.flatMap(({ name: tool, fields }) =>
    Object.entries(fields).map(([name, field]) => [
      `\`${tool}\``,
      ...fieldRow([name, shapeOf(field)]),
    ]),
  );
  return table(["Tool", ...FIELD_HEAD], rows);
}

async function manual(): Promise<string> {
  const tables: Record<string, string> = {
    map: fieldTable(schemas.mapSchema),
    rules: fieldTable(schemas.rulesSchema),
    room: fieldTable(schemas.roomSchema),
    link: fieldTable(schemas.linkSchema),
    animatronic: fieldTable(schemas.animatronicSchema),
    behaviors: behaviorTable(),
    settings: settingsTable(),
    night: fieldTable(schemas.nightSchema),
    challenge: fieldTable(schemas.challengeSchema),
    tools: fieldTable(toolsSchema as z.ZodMiniObject),
    toolSettings: toolSettingsTable(),
    when: fieldTable(whenSchema),
    then: fieldTable(deedSchema),
    roomPicture: fieldTable(own.roomPictureSchema.def.options[1]),
    spot: fieldTable(own.spotSchema),
    entrance: fieldTable(own.entranceSchema),
    figurePicture: fieldTable(own.figurePictureSchema.def.options[1]),
    sound: fieldTable(own.soundSchema.def.options[1]),
    ending: fieldTable(own.endingSchema),
  };
  const text = readFileSync(MANUAL, "utf8").replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, begin: string, name: string, end: string) => `${begin}\n\n${tables[name]}\n\n${end}`,
  );
  return format(text, { ...(await resolveConfig(MANUAL)), filepath: MANUAL });
}

/** What each file should hold, by its path. */
export async function generatedFiles(): Promise<Map<string, string>> {
  return new Map([
    [join(ROOMS_FOLDER, SCHEMA_FILE), jsonSchema()],
    [MANUAL, await manual()],
    [IMPORT_RULES, `${JSON.stringify(importRules(), null, 2)}\n`],
  ]);
}
