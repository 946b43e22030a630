/** A tool is written as `true`, `false`, a bare list or its settings. Each edit keeps the shortest. */
import type { Door } from "../../core/vocabulary.ts";
import type { Path } from "../../json/diagnostic.ts";
import { childOf, plainValue } from "../../json/json-node.ts";
import { JsonEdit, nodeAt, setField } from "../../json/edit/json-edit.ts";
import { TOOL_OPTIONS } from "../../map/tools.ts";
import type { Plan } from "./plan.ts";
import type { Sheet } from "./sheet.ts";

export type ToolOption = (typeof TOOL_OPTIONS)[number];

/** Those that a map can have or lack. */
export const TOOL_CHOICES = TOOL_OPTIONS.filter(({ usual }) => usual !== "always");

export function toolNamed(name: string): ToolOption {
  return TOOL_CHOICES.find((tool) => tool.name === name) as ToolOption;
}

/** Removes a field, and with it the objects around it that would be left empty, down to `keep` steps. */
export function removingUp(edit: JsonEdit, { root }: Sheet, path: Path, keep: number): JsonEdit {
  if (!nodeAt(root, path)) return edit;
  let end = path.length;
  for (; end - 1 > keep; end--) {
    const holder = nodeAt(root, path.slice(0, end - 1));
    if (holder?.type !== "object" || holder.entries.length > 1) break;
  }
  return edit.set(path.slice(0, end), undefined);
}

/** `owner` is the path of a night or a challenge, or empty for the map, which leaves the usual unsaid. */
export function setTool(sheet: Sheet, owner: Path, name: string, has: boolean): string {
  const path = [...owner, "tools", name];
  if (owner.length > 0 || has !== toolNamed(name).usual) return setField(sheet, path, has);
  return removingUp(new JsonEdit(sheet), sheet, path, 0).apply();
}

/** Undefined returns to the usual setting. */
export function setToolSetting(
  sheet: Sheet,
  owner: Path,
  name: string,
  field: string,
  value: unknown,
): string {
  const path = [...owner, "tools", name];
  const node = nodeAt(sheet.root, path);
  const { listField = "" } = toolNamed(name);
  if (node?.type === "object") {
    const empties =
      value === undefined && node.entries.every((entry) => entry.value === childOf(node, field));
    return empties ? setTool(sheet, owner, name, true) : setField(sheet, [...path, field], value);
  }
  const kept =
    node?.type === "array" && field !== listField ? { [listField]: plainValue(node) } : null;
  if (value === undefined) return kept ? sheet.text : setTool(sheet, owner, name, true);
  return setField(sheet, path, field === listField ? value : { ...kept, [field]: value });
}

export type Fitting = "doors" | "lights";

export function isFitted({ tools }: Plan, tool: Fitting, door: Door): boolean {
  return ((tools[tool]?.at ?? []) as Door[]).includes(door);
}

/** Puts a door or a light in one entrance, or takes it out. */
export function setFitted(sheet: Sheet, tool: Fitting, door: Door, fitted: boolean): string {
  const { plan } = sheet;
  const entrances = plan.links.flatMap((link) => link.door ?? []);
  const at = entrances.filter((each) => (each === door ? fitted : isFitted(plan, tool, each)));
  if (at.length === 0) return setTool(sheet, [], tool, false);
  return setToolSetting(sheet, [], tool, "at", at.length === entrances.length ? undefined : at);
}
