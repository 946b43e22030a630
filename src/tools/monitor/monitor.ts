import * as z from "zod/mini";
import { roomName } from "../../building/wording.ts";
import { allow, type ToolEvent } from "../../engine/chart-kit.ts";
import { roomReference } from "../../engine/fields.ts";
import { type CommandsIn, defineTool, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";
import { NONE } from "../../graph/graph.ts";

const commands = { monitor: { up: z.boolean() }, camera: { room: roomReference } };
type MonitorCommand = CommandsIn<typeof commands>;

export interface MonitorView {
  monitor: boolean;
  /** The selected room's id; null in a map with no camera. */
  camera: string | null;
}

const IN_REACH = ["desk", "monitor"];

class Monitor implements ToolInUse<MonitorCommand, MonitorView> {
  bars = 0;
  private readonly world: World;
  private up = false;

  constructor(world: World) {
    this.world = world;
    world.camera = world.building.map.rooms.findIndex((room) => room.camera !== null);
  }

  eventFor(command: MonitorCommand): ToolEvent | null {
    if (command.type === "monitor") return command.up ? "monitor.raise" : "monitor.lower";
    const { building } = this.world;
    return building.hasCamera(building.room(command.room)) ? "monitor.select" : null;
  }

  obey(command: MonitorCommand): void {
    if (command.type === "camera") this.world.camera = this.world.building.room(command.room);
  }

  follow(): void {
    const { world } = this;
    this.up = world.panel.posture === "monitor";
    this.bars = this.up ? 1 : 0;
    world.watchedRoom = this.up && !world.systems?.hasFailed("cameras") ? world.camera : NONE;
  }

  show(view: MonitorView): void {
    view.monitor = this.up;
    view.camera = this.cameraId();
  }

  uses(): string[] {
    return this.up ? [this.cameraId() ?? ""] : [];
  }

  private cameraId(): string | null {
    const { camera, building } = this.world;
    return camera === NONE ? null : building.id(camera);
  }
}

export const monitor = defineTool({
  name: "monitor",
  description: "Shows one room's camera, for a bar of power.",
  usual: "always",
  fields: {},
  commands,
  chart: {
    postures: {
      "monitor.raise": allow(IN_REACH, ".monitor"),
      "monitor.lower": allow(IN_REACH, ".desk"),
      "monitor.select": allow(IN_REACH),
    },
  },
  equip: (world): ToolInUse<MonitorCommand, MonitorView> => new Monitor(world),
  commandInWords: (map, command) =>
    command.type === "monitor"
      ? `${command.up ? "raise" : "lower"} the monitor`
      : `select ${roomName(map, command.room)}`,
  drainInWords: () => ({
    use: "the monitor up",
    tip: "the monitor costs a bar of power. Glance, then lower it.",
  }),
});
