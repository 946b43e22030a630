import * as z from "zod/mini";
import { allow } from "../../engine/chart-kit.ts";
import { type CommandsIn, defineTool, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";

const commands = { mask: { on: z.boolean() } };

export interface MaskView {
  mask?: boolean;
}

const IN_REACH = ["desk", "mask"];

function equip(world: World): ToolInUse<CommandsIn<typeof commands>, MaskView> {
  const worn = (): boolean => world.panel.posture === "mask";
  return {
    bars: 0,
    eventFor: ({ on }) => (on ? "mask.on" : "mask.off"),
    follow() {},
    stopperAt: () => (worn() ? "mask" : null),
    show: (view) => (view.mask = worn()),
    uses: () => (worn() ? [""] : []),
    state: () => worn() || undefined,
  };
}

export const mask = defineTool({
  name: "mask",
  description: "Turns away those whom a mask stops. Nothing else can be done while it is on.",
  usual: false,
  fields: {},
  commands,
  chart: {
    postures: { "mask.on": allow(IN_REACH, ".mask"), "mask.off": allow(IN_REACH, ".desk") },
  },
  equip,
  commandInWords: (_, { on }) => (on ? "put on the mask" : "take off the mask"),
});
