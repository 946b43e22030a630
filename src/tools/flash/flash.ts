import * as z from "zod/mini";
import { doorName } from "../../building/wording.ts";
import { NEVER_MS, TICK_MS, ticksUntil, toMs } from "../../core/time.ts";
import { type Door, HOURS_IN_NIGHT } from "../../core/vocabulary.ts";
import { allow, type ToolEvent } from "../../engine/chart-kit.ts";
import { doorField, seconds, type Settings } from "../../engine/fields.ts";
import { type CommandsIn, defineTool, type Gauge, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";
import { NONE } from "../../graph/graph.ts";

const fields = {
  batterySeconds: seconds(90, "For how many seconds a night it can be held.", 0.05),
  stunSeconds: seconds(7, "Seconds that whoever it lights on a camera stands still."),
  turnSeconds: seconds(0.5, "Seconds that it must be held on an entrance to turn someone away."),
  pressSeconds: seconds(0.5, "Seconds of battery that the shortest press costs."),
};
export type FlashSettings = Settings<typeof fields>;

const commands = { flash: { on: z.boolean(), door: z.optional(doorField) } };
type FlashCommand = CommandsIn<typeof commands>;

export interface FlashView {
  /** Percent. */
  battery?: number;
  /** What it is held on. */
  flash?: Door | "camera" | null;
}

class Flash implements ToolInUse<FlashCommand, FlashView>, Gauge {
  readonly bars = 0;
  readonly timer = this;
  idleUntilMs = NEVER_MS;
  private readonly world: World;
  private readonly settings: FlashSettings;
  private readonly fullMs: number;
  private batteryMs: number;
  private aim: Door | "camera" | null = null;
  private heldMs = 0;
  /** Each 6 AM of an endless shift brings a new battery. */
  private nightsPassed = 0;

  constructor(world: World, settings: FlashSettings) {
    this.world = world;
    this.settings = settings;
    this.batteryMs = this.fullMs = toMs(settings.batterySeconds);
  }

  eventFor({ on, door }: FlashCommand): ToolEvent | null {
    if (!on) return "flash.off";
    const { building, camera } = this.world;
    if (this.batteryMs === 0) return null;
    if (door) return building.doors.includes(door) ? "flash.entrance" : null;
    return camera === NONE ? null : "flash.camera";
  }

  obey({ on, door }: FlashCommand): void {
    const aim = on ? (door ?? "camera") : null;
    if (aim === this.aim || (!on && door && door !== this.aim)) return;
    this.putOut();
    if (this.batteryMs > 0) this.aim = aim;
  }

  follow(): void {
    const { world, aim } = this;
    const { posture, powered } = world.panel;
    if (aim && (!powered || posture !== (aim === "camera" ? "monitor" : "desk"))) this.putOut();
    this.idleUntilMs = this.aim ? 0 : NEVER_MS;
    world.flashedRoom =
      this.aim && this.aim !== "camera" ? world.building.doorRooms[this.aim] : NONE;
    const nightsPassed = world.setup.endless ? Math.floor(world.hoursPassed / HOURS_IN_NIGHT) : 0;
    if (nightsPassed > this.nightsPassed) this.batteryMs = this.fullMs;
    this.nightsPassed = nightsPassed;
  }

  stopperAt(door: Door): "flash" | null {
    return this.aim === door ? "flash" : null;
  }

  tick(): void {
    const { world, settings } = this;
    this.pass(1);
    for (const mover of world.movers) {
      if (this.aim === "camera") {
        if (mover.room === world.camera) mover.stun?.(toMs(settings.stunSeconds));
      } else if (mover.room === world.flashedRoom && this.heldMs >= toMs(settings.turnSeconds)) {
        mover.repel?.("flash");
      }
    }
    if (this.batteryMs > 0) return;
    this.putOut();
    world.news = true;
    world.refresh();
  }

  ticksToDeadline(): number {
    if (this.aim === "camera") return 1;
    const toTurnMs = toMs(this.settings.turnSeconds) - this.heldMs;
    const idle = toTurnMs <= 0 && !this.lightsAnyone();
    return ticksUntil(0, idle ? this.batteryMs : Math.min(toTurnMs, this.batteryMs));
  }

  pass(ticks: number): void {
    this.heldMs += ticks * TICK_MS;
    this.batteryMs = Math.max(0, this.batteryMs - ticks * TICK_MS);
  }

  show(view: FlashView): void {
    view.battery = (100 * this.batteryMs) / this.fullMs;
    view.flash = this.aim;
  }

  uses(): string[] {
    return this.aim ? [this.aim] : [];
  }

  state(): unknown {
    const used = this.aim !== null || this.batteryMs < this.fullMs;
    return used ? [this.aim, this.heldMs, this.batteryMs] : undefined;
  }

  private lightsAnyone(): boolean {
    const { movers, flashedRoom } = this.world;
    for (let i = 0; i < movers.length; i++) if (movers[i].room === flashedRoom) return true;
    return false;
  }

  /** Without a least cost, a flicker every few seconds would stun someone all night for nothing. */
  private putOut(): void {
    if (!this.aim) return;
    const owedMs = Math.max(0, toMs(this.settings.pressSeconds) - this.heldMs);
    this.batteryMs = Math.max(0, this.batteryMs - owedMs);
    this.aim = null;
    this.heldMs = 0;
    if (this.batteryMs > 0) return;
    this.world.report({ type: "tool", tool: "flash", did: "died", on: "" });
  }
}

export const flash = defineTool({
  name: "flash",
  description:
    "Held on a camera, stuns whoever is there. Held on an entrance, shows who is outside, and turns away those whom it stops.",
  usual: false,
  fields,
  commands,
  chart: {
    region: {
      on: {
        "flash.camera": allow(["monitor"]),
        "flash.entrance": allow(["desk"]),
        "flash.off": allow("always"),
      },
    },
  },
  equip: (world, settings): ToolInUse<FlashCommand, FlashView> => new Flash(world, settings),
  commandInWords: (map, { on, door }) =>
    on
      ? `shine the flashlight on ${door ? doorName(door, map) : "the camera's room"}`
      : "turn off the flashlight",
  eventInWords: () => "The flashlight's battery dies",
});
