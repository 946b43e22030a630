import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  mask: { label: "Mask", keys: ["KeyX"], buttons: [11] },
};
