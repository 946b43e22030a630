/** What the night's chart is made of, for the chart itself and for each tool's part of it. */
import { and, setup, stateIn } from "xstate";
import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";

/** A tool's events begin with its name: `doors.shut-left`. */
export type ToolEvent = `${string}.${string}`;
export type ChartEvent = "hour" | "drained" | "blackout-phase-over" | "entered" | ToolEvent;

/** What the chart asks of the world. `obey` says that a command counts. */
export const EFFECTS = ["obey", "timeBlackoutPhase", "recharge"] as const;
export type Effect = (typeof EFFECTS)[number];

const running = stateIn({ phase: "running" });

/** The drivers supply the effects. */
export const chartSetup = setup({
  types: { events: {} as { type: ChartEvent } },
  actions: { obey: () => {}, timeBlackoutPhase: () => {}, recharge: () => {} },
  guards: {
    running,
    powered: and([running, stateIn({ power: "on" })]),
    lastHour: and([running, stateIn({ clock: `h${HOURS_IN_NIGHT - 1}` })]),
  },
});

export type StateConfig = Parameters<typeof chartSetup.createStateConfig>[0];
export type Transitions = NonNullable<StateConfig["on"]>;
type Transition = Transitions["hour"];

export interface ChartPart {
  /** States of the tool's own, in a parallel region that has its name. */
  region?: StateConfig;
  /**
   * The guard does one thing at a time: sits at the `desk`, or is busy with one tool. A tool that
   * gives these gets a posture of its name, and they lead into it and out of it.
   */
  postures?: Transitions;
}

/** Lets a command count while the power is on, and the guard is in one of these postures. */
export function allow(postures: "always" | readonly string[], target?: string): Transition {
  if (postures === "always") return { guard: "powered", target, actions: "obey" };
  return postures.map((posture) => ({
    guard: and(["powered", stateIn({ posture })]),
    target,
    actions: "obey",
  }));
}
