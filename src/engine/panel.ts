import type { StateValue } from "xstate";
import type { BlackoutPhase, Outcome } from "./senses.ts";

/** A state of the chart, read out as plain values. */
export interface Panel {
  readonly outcome: Outcome | null;
  /** 0–6. An endless shift starts over at 0. */
  readonly hour: number;
  readonly powered: boolean;
  readonly blackout: BlackoutPhase | null;
  /** `desk`, or the name of the tool that the guard is busy with. */
  readonly posture: string;
  /** The state of each tool's region, by the tool's name. */
  readonly regions: Readonly<Record<string, StateValue | undefined>>;
}

type ChartValue = Panel["regions"] & {
  phase: "running" | Outcome;
  clock: `h${number}`;
  power: "on" | BlackoutPhase | "off";
  posture: string;
};

export function readPanel(value: StateValue): Panel {
  const { phase, clock, power, posture, ...regions } = value as ChartValue;
  return {
    outcome: phase === "running" ? null : phase,
    hour: Number(clock.slice(1)),
    powered: power === "on",
    blackout: power === "on" || power === "off" ? null : power,
    posture,
    regions,
  };
}
