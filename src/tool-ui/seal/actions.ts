import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = {
  seal: { label: "Seal", keys: ["KeyG"], buttons: [], borrows: { monitor: 4 } },
  "seal-next": { label: "Next shutter", keys: ["KeyH"], buttons: [], borrows: { monitor: 3 } },
};
