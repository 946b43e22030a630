import type { GameMap } from "../building/game-map.ts";
import type { AnyTool } from "../engine/tool.ts";
import { TOOLS } from "../tools/registry.ts";

/** The tools that one map's office has. */
export interface Toolbox {
  tools: readonly AnyTool[];
  /** For each type of command that they take, its tool's place in `tools`. */
  takers: ReadonlyMap<string, number>;
}

const toolboxes = new WeakMap<GameMap, Toolbox>();

export function toolboxOf(map: GameMap): Toolbox {
  let toolbox = toolboxes.get(map);
  if (toolbox) return toolbox;
  const tools: AnyTool[] = TOOLS.filter(({ name }) => map.tools[name]);
  const takers = tools.flatMap(({ commands }, index) =>
    Object.keys(commands).map((type) => [type, index] as const),
  );
  toolboxes.set(map, (toolbox = { tools, takers: new Map(takers) }));
  return toolbox;
}
