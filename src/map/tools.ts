/** Fills in the office's tools. */
import * as z from "zod/mini";
import type { MapTools } from "../building/game-map.ts";
import type { AnyTool } from "../engine/tool.ts";
import { TOOLS } from "../tools/registry.ts";

export function usualTools(): MapTools {
  const usual: AnyTool[] = TOOLS.filter((tool) => tool.usual);
  return Object.fromEntries(usual.map(({ name, fields }) => [name, z.object(fields).parse({})]));
}
