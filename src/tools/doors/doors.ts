import * as z from "zod/mini";
import { doorName } from "../../building/wording.ts";
import { type Door, DOORS } from "../../core/vocabulary.ts";
import { allow, type StateConfig, type ToolEvent } from "../../engine/chart-kit.ts";
import { count, doorField, type Settings } from "../../engine/fields.ts";
import { type CommandsIn, defineTool, type ToolInUse } from "../../engine/tool.ts";
import type { World } from "../../engine/world.ts";
import { entrancesField, entrancesWith } from "../entrances.ts";

const fields = {
  at: entrancesField("The entrances that have a door. The others stand open."),
  bars: count(1, [0, 10], "Bars of power that each shut door uses."),
};
export type DoorsSettings = Settings<typeof fields>;

const commands = { door: { door: doorField, shut: z.boolean() } };
type DoorCommand = CommandsIn<typeof commands>;

export interface DoorsView {
  shut: Door[];
}

// Spelled out, so that a bulk run builds no strings.
const EVENTS: Record<Door, Record<"shut" | "open", ToolEvent>> = {
  left: { shut: "doors.shut-left", open: "doors.open-left" },
  right: { shut: "doors.shut-right", open: "doors.open-right" },
  vent: { shut: "doors.shut-vent", open: "doors.open-vent" },
};

function doorStates(door: Door): StateConfig {
  return {
    initial: "open",
    states: { open: {}, shut: {} },
    on: {
      [EVENTS[door].shut]: allow(["desk"], ".shut"),
      [EVENTS[door].open]: allow(["desk"], ".open"),
      drained: { guard: "running", target: ".open" },
    },
  };
}

class Doors implements ToolInUse<DoorCommand, DoorsView> {
  bars = 0;
  private readonly world: World;
  private readonly fitted: Door[];
  private readonly barsEach: number;
  private shut: Door[] = [];
  private states: object | null = null;

  constructor(world: World, { bars }: DoorsSettings) {
    this.barsEach = bars;
    this.world = world;
    this.fitted = entrancesWith(world.building.map, "doors");
  }

  eventFor({ door, shut }: DoorCommand): ToolEvent | null {
    if (!this.fitted.includes(door)) return null;
    return shut ? EVENTS[door].shut : EVENTS[door].open;
  }

  /** The rule for a door: shutting it cuts its link to the office, and does nothing else. */
  follow(): void {
    const { building, cuts, panel } = this.world;
    const states = panel.regions.doors as Record<Door, "open" | "shut">;
    if (states === this.states) return;
    this.states = states;
    const before = this.shut;
    this.shut = [];
    for (let i = 0; i < this.fitted.length; i++) {
      const door = this.fitted[i];
      const shut = states[door] === "shut";
      if (shut) this.shut.push(door);
      if (shut === before.includes(door)) continue;
      const link = building.linkKey(building.doorRooms[door], building.office);
      if (shut) cuts.cut(link, "door");
      else cuts.mend(link, "door");
    }
    this.bars = this.shut.length * this.barsEach;
  }

  show(view: DoorsView): void {
    if (this.shut.length > 0 || view.shut.length > 0) view.shut = this.shut.slice();
  }

  uses(): string[] {
    return this.shut;
  }
}

export const doors = defineTool({
  name: "doors",
  description: "Shutting a door cuts its link to the office, and uses power.",
  usual: true,
  fields,
  listField: "at",
  commands,
  chart: {
    region: {
      type: "parallel",
      states: Object.fromEntries(DOORS.map((door) => [door, doorStates(door)])),
    },
  },
  equip: (world, settings): ToolInUse<DoorCommand, DoorsView> => new Doors(world, settings),
  commandInWords: (_, { door, shut }) => `${shut ? "shut" : "open"} ${doorName(door)}`,
  drainInWords: (map, door) => ({
    use: `${doorName(door as Door)} shut`,
    tip: "shut a door only when someone is outside, and open it once they leave.",
    bars: (map.tools.doors as DoorsSettings).bars,
  }),
});
