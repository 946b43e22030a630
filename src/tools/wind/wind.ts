import * as z from "zod/mini";
import { toMs } from "../../core/time.ts";
import { allow, type ToolEvent } from "../../engine/chart-kit.ts";
import { seconds, type Settings } from "../../engine/fields.ts";
import { type CommandsIn, defineTool, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";
import { NONE } from "../../graph/graph.ts";

const fields = { seconds: seconds(6, "Seconds to wind a box from empty to full.", 0.05) };
export type WindSettings = Settings<typeof fields>;

const commands = { wind: { on: z.boolean() } };
type WindCommand = CommandsIn<typeof commands>;

export interface WindView {
  winding?: boolean;
}

/** It works on the selected room even when the cameras have failed: the crank needs no picture. */
class Wind implements ToolInUse<WindCommand, WindView> {
  readonly bars = 0;
  private readonly world: World;
  private readonly fillMs: number;
  private room = NONE;

  constructor(world: World, settings: WindSettings) {
    this.world = world;
    this.fillMs = toMs(settings.seconds);
  }

  eventFor({ on }: WindCommand): ToolEvent | null {
    if (!on) return "wind.off";
    const { movers, camera } = this.world;
    const boxed = movers.some((mover) => mover.wind && mover.room === camera && !mover.asleep);
    return boxed ? "wind.on" : null;
  }

  obey({ on }: WindCommand): void {
    this.turnIn(on ? this.world.camera : NONE);
  }

  follow(): void {
    const { panel, camera } = this.world;
    const left = panel.posture !== "monitor" || camera !== this.room;
    if (this.room !== NONE && left) this.turnIn(NONE);
  }

  show(view: WindView): void {
    view.winding = this.room !== NONE;
  }

  uses(): string[] {
    return this.room === NONE ? [] : [this.world.building.id(this.room)];
  }

  state(): unknown {
    return this.room === NONE ? undefined : this.room;
  }

  private turnIn(room: number): void {
    this.room = room;
    for (const mover of this.world.movers) mover.wind?.(mover.room === room ? this.fillMs : null);
  }
}

export const wind = defineTool({
  name: "wind",
  description: "Held on a sleeper's camera, winds its music box.",
  usual: false,
  fields,
  commands,
  chart: { region: { on: { "wind.on": allow(["monitor"]), "wind.off": allow("always") } } },
  equip: (world, settings): ToolInUse<WindCommand, WindView> => new Wind(world, settings),
  commandInWords: (_, { on }) => (on ? "wind the music box" : "stop winding"),
});
