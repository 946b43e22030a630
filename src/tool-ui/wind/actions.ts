import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  wind: { label: "Wind the box", keys: ["KeyV"], buttons: [], borrows: { monitor: 6 } },
};
