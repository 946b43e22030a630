import type { PlayerView } from "../night/player-view.ts";

/** Whether the guard's hands are free for the doors and the lights. */
export function isAtDesk({ monitor, mask, rebooting, blackout }: PlayerView): boolean {
  return !monitor && !mask && !rebooting && !blackout;
}
