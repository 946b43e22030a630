import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  flash: { label: "Flashlight", keys: ["KeyZ"], buttons: [], borrows: { monitor: 7, desk: 12 } },
  "flash-left": { label: "Flash left", keys: [], buttons: [] },
  "flash-right": { label: "Flash right", keys: [], buttons: [] },
  "flash-vent": { label: "Flash the vent", keys: [], buttons: [] },
};
