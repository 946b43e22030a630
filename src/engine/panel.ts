import type { StateValue } from "xstate";
import { type Door, DOORS } from "../core/vocabulary.ts";
import { type DoorSet, doorSet } from "../building/door-set.ts";
import type { BlackoutPhase, Outcome } from "../night/player-view.ts";

/** A state of the chart, read out as plain values. */
export interface Panel {
  readonly outcome: Outcome | null;
  /** 0–6. An endless shift starts over at 0. */
  readonly hour: number;
  readonly powered: boolean;
  readonly blackout: BlackoutPhase | null;
  readonly shut: readonly Door[];
  readonly shutSet: DoorSet;
  readonly light: Door | null;
  readonly monitor: boolean;
  /** Without the night's `extraBars`. */
  readonly bars: number;
}

type ChartValue = Record<Door, "open" | "shut"> & {
  phase: "running" | Outcome;
  clock: `h${number}`;
  power: "on" | BlackoutPhase | "off";
  desk: "up" | { down: "unlit" | Door };
};

export function readPanel(value: StateValue): Panel {
  const state = value as ChartValue;
  const { phase, clock, power, desk } = state;
  const shut = DOORS.filter((door) => state[door] === "shut");
  const monitor = desk === "up";
  const light = monitor || desk.down === "unlit" ? null : desk.down;
  return {
    outcome: phase === "running" ? null : phase,
    hour: Number(clock.slice(1)),
    powered: power === "on",
    blackout: power === "on" || power === "off" ? null : power,
    shut,
    shutSet: doorSet(shut),
    light,
    monitor,
    bars: 1 + shut.length + Number(light !== null) + Number(monitor),
  };
}
