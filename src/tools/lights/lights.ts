import { not, stateIn } from "xstate";
import * as z from "zod/mini";
import { type Door, DOORS } from "../../core/vocabulary.ts";
import { allow, type StateConfig, type ToolEvent } from "../../engine/chart-kit.ts";
import { doorField } from "../../engine/fields.ts";
import { type CommandsIn, defineTool, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";
import { NONE } from "../../graph/graph.ts";
import { entrancesField, entrancesWith } from "../entrances.ts";

const commands = { light: { door: doorField, on: z.boolean() } };
type LightCommand = CommandsIn<typeof commands>;

export interface LightsView {
  light: Door | null;
}

const EVENTS: Record<Door, Record<"on" | "off", ToolEvent>> = {
  left: { on: "lights.on-left", off: "lights.off-left" },
  right: { on: "lights.on-right", off: "lights.off-right" },
  vent: { on: "lights.on-vent", off: "lights.off-vent" },
};

/** One light is on at most, and it goes out when the guard leaves the desk. */
function region(): StateConfig {
  const lit = (door: Door): StateConfig => ({
    on: { [EVENTS[door].off]: allow(["desk"], "unlit") },
    always: { guard: not(stateIn({ posture: "desk" })), target: "unlit" },
  });
  const switches = DOORS.flatMap((door) => [
    [EVENTS[door].on, allow(["desk"], `.${door}`)],
    [EVENTS[door].off, allow("always")],
  ]);
  return {
    initial: "unlit",
    states: { unlit: {}, ...Object.fromEntries(DOORS.map((door) => [door, lit(door)])) },
    on: { ...Object.fromEntries(switches), drained: { guard: "running", target: ".unlit" } },
  };
}

class Lights implements ToolInUse<LightCommand, LightsView> {
  bars = 0;
  private readonly world: World;
  private readonly fitted: Door[];
  private light: Door | null = null;

  constructor(world: World) {
    this.world = world;
    this.fitted = entrancesWith(world.building.map, "lights");
  }

  eventFor({ door, on }: LightCommand): ToolEvent | null {
    if (!this.fitted.includes(door)) return null;
    return on ? EVENTS[door].on : EVENTS[door].off;
  }

  follow(): void {
    const { world } = this;
    const state = world.panel.regions.lights as Door | "unlit";
    this.light = state === "unlit" ? null : state;
    this.bars = this.light ? 1 : 0;
    world.litRoom = this.light ? world.building.doorRooms[this.light] : NONE;
  }

  show(view: LightsView): void {
    view.light = this.light;
  }

  uses(): string[] {
    return this.light ? [this.light] : [];
  }
}

export const lights = defineTool({
  name: "lights",
  description: "A light shows who is outside its entrance, for a bar of power.",
  usual: true,
  fields: { at: entrancesField("The entrances that have a light.") },
  listField: "at",
  commands,
  chart: { region: region() },
  equip: (world): ToolInUse<LightCommand, LightsView> => new Lights(world),
  commandInWords: (_, { door, on }) => `turn ${on ? "on" : "off"} the ${door} light`,
  drainInWords: () => ({
    use: "a light on",
    tip: "a light costs a bar of power. A quick flash shows all there is.",
  }),
});
