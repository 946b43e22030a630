import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  monitor: { label: "Monitor", keys: ["Space", "KeyS"], buttons: [0] },
};
