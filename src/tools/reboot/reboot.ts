import * as z from "zod/mini";
import { NEVER_MS, TICK_MS, ticksUntil, toMs } from "../../core/time.ts";
import { MAX_LEVEL, type System, SYSTEMS } from "../../core/vocabulary.ts";
import { allow, type ToolEvent } from "../../engine/chart-kit.ts";
import { count, seconds, type Settings } from "../../engine/fields.ts";
import type { Systems } from "../../engine/systems.ts";
import { type CommandsIn, defineTool, type Gauge, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";

const fields = {
  seconds: seconds(5, "Seconds that a reboot takes, with nothing else in reach."),
  cameraSeconds: seconds(90, "Seconds of watching before the cameras fail. With 0 they never do."),
  lures: count(5, [0, 100], "How many times the lure plays before it fails. With 0 it never does."),
  airSeconds: seconds(150, "Seconds before the air fails. With 0 it never does."),
  airLevels: count(4, [0, MAX_LEVEL], "Levels that everyone gains while the air has failed."),
};
export type RebootSettings = Settings<typeof fields>;

const system = z.enum(SYSTEMS);
z.globalRegistry.add(system, { noun: "system" });
const commands = { reboot: { system } };
type RebootCommand = CommandsIn<typeof commands>;

export interface RebootView {
  failed?: System[];
  /** For each system that the office has, the percent of its life that is used. */
  wear?: Partial<Record<System, number>>;
  rebooting?: { system: System; secondsLeft: number } | null;
}

class Reboot implements ToolInUse<RebootCommand, RebootView>, Gauge, Systems {
  readonly bars = 0;
  readonly timer = this;
  readonly idleUntilMs = 0;
  private readonly world: World;
  private readonly settings: RebootSettings;
  private readonly hasLure: boolean;
  private readonly fitted: System[];
  /** In milliseconds, and for the lure in uses. */
  private readonly life: Record<System, number>;
  private readonly worn: Record<System, number> = { cameras: 0, lure: 0, air: 0 };
  private failed: System[] = [];
  private rebooting: System | null = null;
  private doneMs = NEVER_MS;
  private camerasWear = false;
  private airWears = false;

  constructor(world: World, settings: RebootSettings) {
    this.world = world;
    this.settings = settings;
    this.hasLure = world.building.map.tools.lure !== undefined;
    this.fitted = SYSTEMS.filter((each) => each !== "lure" || this.hasLure);
    this.life = {
      cameras: toMs(settings.cameraSeconds) || Infinity,
      lure: settings.lures || Infinity,
      air: toMs(settings.airSeconds) || Infinity,
    };
    world.systems = this;
  }

  working(): System[] {
    return this.fitted.filter((each) => !this.hasFailed(each));
  }

  hasFailed(system: System): boolean {
    return this.failed.length > 0 && this.failed.includes(system);
  }

  use(system: System): void {
    if (++this.worn[system] >= this.life[system]) this.fail(system);
  }

  fail(system: System): void {
    if (!this.fitted.includes(system) || this.hasFailed(system)) return;
    this.failed = this.fitted.filter((each) => each === system || this.hasFailed(each));
    this.announce("failed", system);
    this.world.refresh();
  }

  eventFor({ system }: RebootCommand): ToolEvent | null {
    return this.fitted.includes(system) ? "reboot.begin" : null;
  }

  /** Another system takes the place of the one that was rebooting. */
  obey({ system }: RebootCommand): void {
    if (system === this.rebooting) return;
    this.rebooting = system;
    this.doneMs = this.world.nowMs + toMs(this.settings.seconds);
  }

  follow(): void {
    const { world } = this;
    world.embolden(this.hasFailed("air") ? this.settings.airLevels : 0);
    const { posture } = world.panel;
    if (posture !== "reboot") {
      this.rebooting = null;
      this.doneMs = NEVER_MS;
    }
    this.camerasWear = posture === "monitor" && !this.hasFailed("cameras");
    this.airWears = this.rebooting !== "air" && !this.hasFailed("air");
  }

  tick(): void {
    this.pass(1);
    if (this.worn.cameras >= this.life.cameras) this.fail("cameras");
    if (this.worn.air >= this.life.air) this.fail("air");
    const { rebooting } = this;
    if (!rebooting || this.world.nowMs < this.doneMs) return;
    this.worn[rebooting] = 0;
    this.failed = this.failed.filter((each) => each !== rebooting);
    this.announce("rebooted", rebooting);
    this.world.signal("reboot.done");
  }

  ticksToDeadline(): number {
    const { life, worn } = this;
    let leftMs = this.doneMs - this.world.nowMs;
    if (this.camerasWear) leftMs = Math.min(leftMs, life.cameras - worn.cameras);
    if (this.airWears) leftMs = Math.min(leftMs, life.air - worn.air);
    return ticksUntil(0, leftMs | 0);
  }

  pass(ticks: number): void {
    if (this.camerasWear) this.worn.cameras += ticks * TICK_MS;
    if (this.airWears) this.worn.air += ticks * TICK_MS;
  }

  show(view: RebootView): void {
    const { worn, life, failed } = this;
    if (failed.length > 0 || view.failed?.length !== 0) view.failed = failed.slice();
    const wear = (view.wear ??= {});
    wear.cameras = (100 * worn.cameras) / life.cameras;
    if (this.hasLure) wear.lure = (100 * worn.lure) / life.lure;
    wear.air = (100 * worn.air) / life.air;
    for (let i = 0; i < failed.length; i++) wear[failed[i]] = 100;
    const { rebooting: system, doneMs, world } = this;
    view.rebooting = system && { system, secondsLeft: (doneMs - world.nowMs) / 1000 };
  }

  uses(): string[] {
    return this.rebooting ? [this.rebooting] : [];
  }

  state(): unknown {
    return [this.worn, this.failed, this.rebooting, this.doneMs];
  }

  private announce(did: "failed" | "rebooted", on: System): void {
    this.world.news = true;
    this.world.report({ type: "tool", tool: "reboot", did, on });
  }
}

export const reboot = defineTool({
  name: "reboot",
  description:
    "The cameras, the lure and the air wear out with use, and fail until they are rebooted. Bad air blurs the view.",
  usual: false,
  fields,
  commands,
  chart: {
    postures: { "reboot.begin": allow("always", ".reboot"), "reboot.done": { target: ".desk" } },
  },
  equip: (world, settings): ToolInUse<RebootCommand, RebootView> => new Reboot(world, settings),
  commandInWords: (_, { system }) => `reboot the ${system}`,
  eventInWords(_, did, on) {
    const many = on === "cameras";
    if (did === "failed") return `The ${on} ${many ? "fail" : "fails"}`;
    return `The ${on} ${many ? "work" : "works"} again`;
  },
});
