/** Reads a gamepad whose buttons the browser could not put in the standard order. */

/** A button by its number, or an axis at a value: a trigger, a stick or a hat. */
export type PadControl = { button: number } | { axis: number; value: number; hat: boolean };

/** The pad's own control for each button of the standard layout, by that button's number. */
export type PadLayout = Record<string, PadControl>;

export type PadState = Pick<Gamepad, "buttons" | "axes">;

export const AXIS_THRESHOLD = 0.55;
/** A hat is one axis, with eight values 2/7 apart from -1 to 1. At rest it is above 1. */
const HAT_REST = 1.1;
const HAT_TOLERANCE = 0.1;

export function isOn(control: PadControl, { buttons, axes }: PadState): boolean {
  if ("button" in control) return buttons[control.button]?.pressed ?? false;
  const value = axes[control.axis] ?? 0;
  if (control.hat) return Math.abs(value - control.value) < HAT_TOLERANCE;
  return value * control.value >= AXIS_THRESHOLD;
}

export function standardButtons(layout: PadLayout, pad: PadState): number[] {
  return Object.keys(layout)
    .filter((button) => isOn(layout[button], pad))
    .map(Number);
}

/** An axis that has left its place of rest, which for a trigger or a throttle is one of its ends. */
export function axisInUse(rest: readonly number[], now: readonly number[]): PadControl | null {
  for (const [axis, value] of now.entries()) {
    const was = rest[axis] ?? 0;
    if (value > HAT_REST) continue;
    if (was > HAT_REST) return { axis, value, hat: true };
    const moved = Math.abs(value) >= AXIS_THRESHOLD && Math.abs(value - was) >= AXIS_THRESHOLD;
    if (moved) return { axis, value: Math.sign(value), hat: false };
  }
  return null;
}
