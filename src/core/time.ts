export const TICK_MS = 50;

/** Later than any night lasts, yet a small integer, which keeps the hot path free of floats. */
export const NEVER_MS = 1_000_000_000;
export const NEVER_TICKS = NEVER_MS / TICK_MS;

export function toMs(seconds: number): number {
  return Math.round(seconds * 1000);
}

/** How many ticks from `nowMs` to the first one at or after `dueMs`: at least one. */
export function ticksUntil(nowMs: number, dueMs: number): number {
  return Math.max(1, ((dueMs - nowMs + TICK_MS - 1) / TICK_MS) | 0);
}

/** "12 AM" for hour 0. */
export function hourLabel(hour: number): string {
  return `${hour === 0 ? 12 : hour} AM`;
}

/** "4:07" for 247 seconds. */
export function durationLabel(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** "4:07.3" for 247.3 seconds. The nudge keeps a float just under a tenth from losing it. */
export function stopwatchLabel(seconds: number): string {
  return `${durationLabel(seconds)}.${Math.floor(seconds * 10 + 1e-6) % 10}`;
}
