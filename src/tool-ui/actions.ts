/** Adds every tool's actions. It is apart from the tools' screens so that the title need not load those. */
import { addActions, type ToolActions } from "../input/actions.ts";
import { TOOLS } from "../tools/registry.ts";

const found = import.meta.glob<ToolActions>("./*/actions.ts", { eager: true, import: "actions" });

addActions(
  Object.assign({}, ...TOOLS.map(({ name }) => found[`./${name}/actions.ts`])) as ToolActions,
);
