import { axisInUse, isOn, type PadControl, type PadLayout, type PadState } from "./pad-layout.ts";

/** An axis sweeps through other values on its way, so it counts only once it has stayed a moment. */
const SETTLE_MS = 120;

function isSame(a: PadControl | null | undefined, b: PadControl | null | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Learns a pad's layout from a player who presses each of the wanted buttons in turn. */
export class PadLearner {
  readonly layout: PadLayout = {};
  /** Which of the wanted buttons is being asked for. */
  step = 0;
  private readonly wanted: readonly number[];
  private wasDown: boolean[];
  private rest: number[] | null = null;
  /** What must be let go before the next press counts. */
  private held: PadControl | null = null;
  private seen: PadControl | null = null;
  private sinceMs: number | null = null;

  constructor(wanted: readonly number[], pad: PadState) {
    this.wanted = wanted;
    this.wasDown = pad.buttons.map(({ pressed }) => pressed);
  }

  /** True once the last button has been let go, so that it does not press anything else. */
  get done(): boolean {
    return this.step >= this.wanted.length && !this.held;
  }

  skip(): void {
    this.step = Math.min(this.step + 1, this.wanted.length);
  }

  /** Call on every frame. A control that already has a job skips the step. */
  watch(pad: PadState, nowMs: number): void {
    const button = pad.buttons.findIndex(({ pressed }, at) => pressed && !this.wasDown[at]);
    this.wasDown = pad.buttons.map(({ pressed }) => pressed);
    if (this.held && isOn(this.held, pad)) return;
    this.held = null;
    if (button >= 0) this.take({ button });
    else this.watchAxes(pad.axes, nowMs);
  }

  private watchAxes(axes: readonly number[], nowMs: number): void {
    const control = this.rest && axisInUse(this.rest, axes);
    if (this.sinceMs === null || !isSame(control, this.seen)) this.sinceMs = nowMs;
    this.seen = control;
    if (nowMs - this.sinceMs < SETTLE_MS) return;
    this.rest ??= [...axes];
    if (control) this.take(control);
  }

  private take(control: PadControl): void {
    if (this.step >= this.wanted.length) return;
    const taken = Object.values(this.layout).some((other) => isSame(other, control));
    if (!taken) this.layout[this.wanted[this.step]] = control;
    this.step++;
    this.held = control;
    this.rest = this.seen = this.sinceMs = null;
  }
}
