/** A map's `tools`: how a file writes them, and what they come to. */
import * as z from "zod/mini";
import type { Changes, MapTools } from "../building/game-map.ts";
import type { AnyTool } from "../engine/tool.ts";
import { TOOLS } from "../tools/registry.ts";
import { noted, optional } from "./schema-kit.ts";

type Option = Pick<AnyTool, "name" | "description" | "usual" | "fields" | "listField">;

/** The engine keeps the power, but a map takes it away as it does a tool. */
const POWER: Option = {
  name: "power",
  description: "Without it nothing drains, and there is no blackout.",
  usual: true,
  fields: {},
};

export const TOOL_OPTIONS: readonly Option[] = [...TOOLS, POWER];

type Given = boolean | unknown[] | Record<string, unknown>;
export type ToolsFile = Partial<Record<string, Given>>;

function toolField({ description, usual, fields, listField }: Option): z.ZodMiniType {
  const settings = noted(z.object(fields), { noun: "tool", expected: "its settings in { }" });
  const list = listField
    ? [(fields[listField] as z.ZodMiniDefault).def.innerType as z.ZodMiniType]
    : [];
  return optional(z.union([z.boolean(), ...list, settings]), description, usual ? "on" : "off");
}

/** Those that a map can give or take away. */
export const TOOL_CHOICES = TOOL_OPTIONS.filter(({ usual }) => usual !== "always");

export const toolsSchema = noted(
  z.object(Object.fromEntries(TOOL_CHOICES.map((tool) => [tool.name, toolField(tool)]))),
  { noun: "set of tools" },
) as unknown as z.ZodMiniType<ToolsFile, ToolsFile>;

function settingsOf({ fields, listField }: Option, given: Given): Record<string, unknown> | null {
  if (given === false) return null;
  const usual = z.object(fields).parse({});
  if (Array.isArray(given)) return { ...usual, [listField as string]: given };
  return given === true ? usual : { ...usual, ...given };
}

/** Only those that the file names. */
export function changedTools(given: ToolsFile = {}): Changes["tools"] {
  const named = TOOL_CHOICES.filter(({ name }) => given[name] !== undefined);
  return Object.fromEntries(
    named.map((tool) => [tool.name, settingsOf(tool, given[tool.name] as Given)]),
  );
}

export function completeTools(given: ToolsFile = {}): MapTools {
  const all = TOOL_OPTIONS.map((tool) => [
    tool.name,
    settingsOf(tool, given[tool.name] ?? tool.usual !== false),
  ]);
  return Object.fromEntries(all.filter(([, settings]) => settings)) as MapTools;
}

/** The way back, for every tool that a map can choose or only for those that are named. */
export function toolsFile(tools: Changes["tools"] | MapTools, which: "all" | "named"): ToolsFile {
  const listed = TOOL_CHOICES.filter(({ name }) => which === "all" || name in tools);
  return Object.fromEntries(listed.map(({ name }) => [name, tools[name] ?? false]));
}
