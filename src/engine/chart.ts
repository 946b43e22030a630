/**
 * The statechart of a night. It holds the phase, the hour, the power's state, each door, the light
 * and the monitor, and decides which commands count. It has no context and no `after`, so that
 * bulk runs can memoize it as a table; the numbers live in the world.
 */
import { type AnyStateMachine, and, createMachine, stateIn } from "xstate";
import { type Blackout, type Door, DOORS, HOURS_IN_NIGHT } from "../core/vocabulary.ts";

export type ChartEvent =
  | `shut-${Door}`
  | `open-${Door}`
  | `light-${Door}`
  | `unlight-${Door}`
  | "raise"
  | "lower"
  | "camera"
  | "hour"
  | "drained"
  | "blackout-phase-over"
  | "entered";

/** What the chart asks of the world. */
export const EFFECTS = ["selectCamera", "timeBlackoutPhase", "recharge"] as const;
export type Effect = (typeof EFFECTS)[number];

export interface ChartKind {
  blackout: Blackout;
  endless: boolean;
}

const LAST_HOUR = `h${HOURS_IN_NIGHT - 1}`;
const powered = and([stateIn({ phase: "running" }), stateIn({ power: "on" })]);
const handsFree = and([powered, stateIn({ desk: "down" })]);
const lastHour = stateIn({ clock: LAST_HOUR });
const running = stateIn({ phase: "running" });

function phase({ blackout, endless }: ChartKind): object {
  return {
    initial: "running",
    states: {
      running: {
        on: {
          entered: "caught",
          "blackout-phase-over": { guard: stateIn({ power: "black" }), target: "power-out" },
          ...(blackout === "lose" && { drained: "power-out" }),
          ...(!endless && { hour: { guard: lastHour, target: "survived" } }),
        },
      },
      survived: {},
      caught: {},
      "power-out": {},
    },
  };
}

function clock({ endless }: ChartKind): object {
  const hours = Array.from({ length: HOURS_IN_NIGHT }, (_, hour) => {
    const next = endless ? (hour + 1) % HOURS_IN_NIGHT : hour + 1;
    const actions = next === 0 ? ["recharge"] : [];
    return [`h${hour}`, { on: { hour: { guard: running, target: `h${next}`, actions } } }];
  });
  return { initial: "h0", states: { ...Object.fromEntries(hours), [`h${HOURS_IN_NIGHT}`]: {} } };
}

function power({ blackout, endless }: ChartKind): object {
  const blackoutPhase = (next: string): object => ({
    entry: "timeBlackoutPhase",
    on: {
      "blackout-phase-over": { guard: running, target: next },
      ...(endless && { hour: { guard: and([running, lastHour]), target: "on" } }),
    },
  });
  return {
    initial: "on",
    states: {
      on: { on: { drained: { guard: running, target: blackout === "grace" ? "dark" : "off" } } },
      dark: blackoutPhase("music"),
      music: blackoutPhase("black"),
      black: blackoutPhase("off"),
      off: {},
    },
  };
}

function door(name: Door): object {
  return {
    initial: "open",
    states: {
      open: { on: { [`shut-${name}`]: { guard: handsFree, target: "shut" } } },
      shut: {
        on: {
          [`open-${name}`]: { guard: handsFree, target: "open" },
          drained: { guard: running, target: "open" },
        },
      },
    },
  };
}

/** The light is a state of the lowered monitor: there is one at most, and raising puts it out. */
function desk(): object {
  const lights = DOORS.map((name) => [
    name,
    { on: { [`unlight-${name}`]: { guard: powered, target: "unlit" } } },
  ]);
  const switches = DOORS.map((name) => [`light-${name}`, { guard: powered, target: `.${name}` }]);
  return {
    initial: "down",
    on: {
      camera: { guard: powered, actions: "selectCamera" },
      drained: { guard: running, target: ".down.unlit" },
    },
    states: {
      down: {
        initial: "unlit",
        states: { unlit: {}, ...Object.fromEntries(lights) },
        on: { ...Object.fromEntries(switches), raise: { guard: powered, target: "up" } },
      },
      up: { on: { lower: { guard: powered, target: "down" } } },
    },
  };
}

export function nightChart(kind: ChartKind): AnyStateMachine {
  return createMachine({
    id: "night",
    type: "parallel",
    states: {
      phase: phase(kind),
      clock: clock(kind),
      power: power(kind),
      left: door("left"),
      right: door("right"),
      vent: door("vent"),
      desk: desk(),
    },
  });
}
