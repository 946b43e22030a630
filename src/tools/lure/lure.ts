import { roomName } from "../../building/wording.ts";
import { Random } from "../../core/random.ts";
import { NEVER_MS, toMs } from "../../core/time.ts";
import { allow, type ToolEvent } from "../../engine/chart-kit.ts";
import { count, roomReference, seconds, type Settings } from "../../engine/fields.ts";
import { type CommandsIn, defineTool, type Timer, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";
import { NONE } from "../../graph/graph.ts";

const fields = {
  rechargeSeconds: seconds(10, "Seconds before it can be played again."),
  failsOneIn: count(6, [0, 100], "Nobody follows it one time in this many. With 0 it never fails."),
  holdSeconds: seconds(3, "Seconds that whoever follows it stays to listen."),
};
export type LureSettings = Settings<typeof fields>;

const commands = { lure: { room: roomReference } };
type LureCommand = CommandsIn<typeof commands>;

export interface LureView {
  lureReady?: boolean;
  /** The room that it last played in, and the seconds until it has recharged. */
  luring?: { room: string; secondsLeft: number } | null;
}

class Lure implements ToolInUse<LureCommand, LureView>, Timer {
  readonly bars = 0;
  readonly timer = this;
  idleUntilMs = NEVER_MS;
  private readonly world: World;
  private readonly settings: LureSettings;
  private readonly random: Random;
  /** Set until it has recharged. */
  private room = NONE;
  /** It is heard in the tick after the command. */
  private unheard = false;
  private readyMs = 0;

  constructor(world: World, settings: LureSettings) {
    this.world = world;
    this.settings = settings;
    // A quarter off the seed, so that no id of an animatronic can name the same stream.
    this.random = new Random(world.setup.seed + 0.25, "lure");
  }

  eventFor({ room }: LureCommand): ToolEvent | null {
    const { building } = this.world;
    return this.ready && building.hasCamera(building.room(room)) ? "lure.play" : null;
  }

  obey({ room }: LureCommand): void {
    this.room = this.world.building.room(room);
    this.unheard = true;
    this.idleUntilMs = 0;
    this.readyMs = this.world.nowMs + toMs(this.settings.rechargeSeconds);
  }

  follow(): void {}

  tick(): void {
    if (this.unheard) this.play();
    this.idleUntilMs = this.readyMs;
    if (this.world.nowMs < this.readyMs) return;
    this.idleUntilMs = NEVER_MS;
    this.room = NONE;
    this.world.news = true;
    this.world.refresh();
  }

  show(view: LureView): void {
    const { building, nowMs } = this.world;
    const secondsLeft = Math.max(0, this.readyMs - nowMs) / 1000;
    view.lureReady = this.ready;
    view.luring = this.room === NONE ? null : { room: building.id(this.room), secondsLeft };
  }

  uses(): string[] {
    return this.room === NONE ? [] : [this.world.building.id(this.room)];
  }

  state(): unknown {
    const used = this.room !== NONE || this.readyMs > 0;
    return used ? [this.random.state, this.room, this.unheard, this.readyMs] : undefined;
  }

  private get ready(): boolean {
    const { panel, systems } = this.world;
    return this.room === NONE && panel.powered && !systems?.hasFailed("lure");
  }

  private play(): void {
    const { world, room } = this;
    const { failsOneIn, holdSeconds } = this.settings;
    const fails = failsOneIn > 0 && this.random.below(failsOneIn) === 0;
    const on = world.building.id(room);
    this.unheard = false;
    world.report({ type: "tool", tool: "lure", did: fails ? "failed" : "played", on });
    if (!fails) for (const mover of world.movers) mover.lure?.(room, toMs(holdSeconds));
    world.systems?.use("lure");
  }
}

export const lure = defineTool({
  name: "lure",
  description:
    'Plays a sound in a room that has a camera. Those who are "lured" step into it from the rooms beside it.',
  usual: false,
  fields,
  commands,
  chart: { region: { on: { "lure.play": allow(["monitor"]) } } },
  equip: (world, settings): ToolInUse<LureCommand, LureView> => new Lure(world, settings),
  commandInWords: (map, { room }) => `play the lure in ${roomName(map, room)}`,
  eventInWords: (map, did, on) =>
    `The lure ${did === "failed" ? "goes unheeded" : "carries"} in ${roomName(map, on)}`,
});
