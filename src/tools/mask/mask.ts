import * as z from "zod/mini";
import { allow, type ToolEvent } from "../../engine/chart-kit.ts";
import { type CommandsIn, defineTool, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";

const commands = { mask: { on: z.boolean() } };
type MaskCommand = CommandsIn<typeof commands>;

export interface MaskView {
  mask?: boolean;
}

const IN_REACH = ["desk", "mask"];

class Mask implements ToolInUse<MaskCommand, MaskView> {
  readonly bars = 0;
  private readonly world: World;
  private worn = false;

  constructor(world: World) {
    this.world = world;
  }

  eventFor({ on }: MaskCommand): ToolEvent {
    return on ? "mask.on" : "mask.off";
  }

  follow(): void {
    this.worn = this.world.panel.posture === "mask";
  }

  stopperAt(): "mask" | null {
    return this.worn ? "mask" : null;
  }

  show(view: MaskView): void {
    view.mask = this.worn;
  }

  uses(): string[] {
    return this.worn ? [""] : [];
  }

  state(): unknown {
    return this.worn || undefined;
  }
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
  equip: (world): ToolInUse<MaskCommand, MaskView> => new Mask(world),
  commandInWords: (_, { on }) => (on ? "put on the mask" : "take off the mask"),
});
