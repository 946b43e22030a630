/**
 * The statechart of a night. It holds the phase, the hour, the power's state, the guard's posture
 * and each tool's states, and decides which commands count. It has no context and no `after`, so
 * that bulk runs can memoize it as a table; the numbers live in the world and the tools.
 */
import { stateIn } from "xstate";
import { type Blackout, HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import { type ChartPart, chartSetup, type StateConfig } from "./chart-kit.ts";

export interface ChartKind {
  blackout: Blackout;
  endless: boolean;
  tools: readonly { name: string; chart: ChartPart }[];
}

export type NightChart = ReturnType<typeof chartSetup.createMachine>;

function phase({ blackout, endless }: ChartKind): StateConfig {
  return {
    initial: "running",
    states: {
      running: {
        on: {
          entered: "caught",
          "blackout-phase-over": { guard: stateIn({ power: "black" }), target: "power-out" },
          ...(blackout === "lose" && { drained: "power-out" }),
          ...(!endless && { hour: { guard: "lastHour", target: "survived" } }),
        },
      },
      survived: {},
      caught: {},
      "power-out": {},
    },
  };
}

function clock({ endless }: ChartKind): StateConfig {
  const hours = Array.from({ length: HOURS_IN_NIGHT }, (_, hour): [string, StateConfig] => {
    const next = endless ? (hour + 1) % HOURS_IN_NIGHT : hour + 1;
    const actions = next === 0 ? "recharge" : undefined;
    return [`h${hour}`, { on: { hour: { guard: "running", target: `h${next}`, actions } } }];
  });
  return { initial: "h0", states: { ...Object.fromEntries(hours), [`h${HOURS_IN_NIGHT}`]: {} } };
}

function power({ blackout, endless }: ChartKind): StateConfig {
  const blackoutPhase = (next: string): StateConfig => ({
    entry: "timeBlackoutPhase",
    on: {
      "blackout-phase-over": { guard: "running", target: next },
      ...(endless && { hour: { guard: "lastHour", target: "on" } }),
    },
  });
  return {
    initial: "on",
    states: {
      on: { on: { drained: { guard: "running", target: blackout === "grace" ? "dark" : "off" } } },
      dark: blackoutPhase("music"),
      music: blackoutPhase("black"),
      black: blackoutPhase("off"),
      off: {},
    },
  };
}

function posture({ tools }: ChartKind): StateConfig {
  const busying = tools.filter(({ chart }) => chart.postures);
  return {
    initial: "desk",
    states: { desk: {}, ...Object.fromEntries(busying.map(({ name }) => [name, {}])) },
    on: {
      drained: { guard: "running", target: ".desk" },
      ...Object.fromEntries(busying.flatMap(({ chart }) => Object.entries(chart.postures ?? {}))),
    },
  };
}

export function nightChart(kind: ChartKind): NightChart {
  const regions = kind.tools.flatMap(({ name, chart }): [string, StateConfig][] =>
    chart.region ? [[name, chart.region]] : [],
  );
  const states: Record<string, StateConfig> = {
    phase: phase(kind),
    clock: clock(kind),
    power: power(kind),
    posture: posture(kind),
    ...Object.fromEntries(regions),
  };
  return chartSetup.createMachine({ id: "night", type: "parallel", states });
}
