import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  "light-left": { label: "Left light", keys: ["KeyQ"], buttons: [6] },
  "light-right": { label: "Right light", keys: ["KeyE"], buttons: [7] },
  "light-vent": { label: "Vent light", keys: ["KeyR"], buttons: [2] },
};
