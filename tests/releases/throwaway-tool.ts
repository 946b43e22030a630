/** A whole tool, as docs/architecture.md says to add one: its two folders, and the two registries. */
import type { Edits } from "./later-release.ts";

const RULES = `
import { NEVER_MS, ticksUntil, toMs } from "../../core/time.ts";
import { allow } from "../../engine/chart-kit.ts";
import { roomReference, seconds } from "../../engine/fields.ts";
import { type CommandsIn, defineTool, type ToolInUse } from "../../engine/tool.ts";

const commands = { flood: { room: roomReference } };

export const flood = defineTool({
  name: "flood",
  description: "Cuts every link of one room for a while.",
  usual: true,
  fields: { seconds: seconds(30, "How long the water stands.") },
  commands,
  chart: {
    region: {
      initial: "dry",
      states: {
        dry: { on: { "flood.begin": allow(["monitor"], "wet") } },
        wet: { on: { "flood.end": "dry" } },
      },
    },
  },
  equip(world, settings): ToolInUse<CommandsIn<typeof commands>, { flooded?: string | null }> {
    const { building, cuts } = world;
    let room: string | null = null;
    let links: number[] = [];
    let driesMs = NEVER_MS;
    return {
      get bars() {
        return room ? 2 : 0;
      },
      eventFor: (command) => (building.room(command.room) >= 0 ? "flood.begin" : null),
      obey(command) {
        const at = building.room((room = command.room));
        links = building.graph.neighbors[at].map((next) => building.linkKey(at, next));
        for (const link of links) cuts.cut(link);
        driesMs = world.nowMs + toMs(settings.seconds);
      },
      timer: {
        idleUntilMs: 0,
        tick() {
          if (world.nowMs < driesMs) return;
          for (const link of links) cuts.mend(link);
          [room, driesMs] = [null, NEVER_MS];
          world.signal("flood.end");
        },
        ticksToDeadline: () => ticksUntil(world.nowMs, driesMs),
        pass() {},
      },
      follow() {},
      show: (view) => (view.flooded = room),
      uses: () => (room ? [room] : []),
      state: () => (room ? [room, driesMs] : undefined),
    };
  },
  commandInWords: (_, { room }) => "flood " + room,
});
`;

const ACTIONS = `
import type { ToolActions } from "../../input/actions.ts";

export const actions: ToolActions = { flood: { label: "Flood", keys: ["KeyL"], buttons: [] } };
`;

const SCREEN = `
import { ActionButton } from "../../ui/hud/action-button.tsx";
import type { ToolScreen } from "../tool-screen.ts";

export const floodScreen: ToolScreen = {
  name: "flood",
  attach: (office) => ({
    press(action) {
      if (action === "flood") office.send({ type: "flood", room: office.view().camera ?? "" });
    },
    monitorButtons: ({ flooded }) => ({
      left: <ActionButton action="flood" label="Flood" pressed={!!flooded}>Flood</ActionButton>,
    }),
  }),
  summary: () => [["Flood", ["flood"]]],
  loops: ({ flooded }) => (flooded ? [{ name: "drip" }] : []),
  narrate: (_, before, { flooded }) => (flooded && !before.flooded ? ["Flooded " + flooded] : []),
  inWords: (_, { flooded }) => (flooded ? [flooded + " flooded"] : []),
  lane: { color: "blue", label: "Flood" },
};
`;

export const THROWAWAY_TOOL: Edits = {
  "src/tools/flood/flood.ts": RULES,
  "src/tool-ui/flood/actions.ts": ACTIONS,
  "src/tool-ui/flood/flood.tsx": SCREEN,
  "src/tools/registry.ts": [
    [/^/, 'import { flood } from "./flood/flood.ts";\n'],
    ["TOOLS = [", "TOOLS = [flood, "],
  ],
  "src/tool-ui/registry.ts": [
    [/^/, 'import { floodScreen } from "./flood/flood.tsx";\n'],
    ["ToolScreen[] = [", "ToolScreen[] = [floodScreen, "],
  ],
};
