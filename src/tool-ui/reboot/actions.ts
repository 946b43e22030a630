import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  reboot: { label: "Reboot the worst", keys: ["KeyT"], buttons: [10] },
  "reboot-cameras": { label: "Reboot cameras", keys: ["Digit1"], buttons: [] },
  "reboot-lure": { label: "Reboot lure", keys: ["Digit2"], buttons: [] },
  "reboot-air": { label: "Reboot air", keys: ["Digit3"], buttons: [] },
};
