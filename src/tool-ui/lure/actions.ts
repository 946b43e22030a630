import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  lure: { label: "Lure", keys: ["KeyB"], buttons: [], borrows: { monitor: 5 } },
};
