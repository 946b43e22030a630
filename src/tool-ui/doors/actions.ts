import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  "door-left": { label: "Left door", keys: ["KeyA"], buttons: [4] },
  "door-right": { label: "Right door", keys: ["KeyD"], buttons: [5] },
  "door-vent": { label: "Vent door", keys: ["KeyW"], buttons: [3] },
};
