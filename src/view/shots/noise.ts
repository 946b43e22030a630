/** Grain and static: one sheet larger than the frame, shown at a new offset many times a second. */
import type { Comfort } from "../comfort.ts";
import { scatter } from "./easing.ts";
import { clipped, type Draw, drawOverlay, FRAME } from "./shot.ts";

const SLACK_PIXELS = 128;
const STEP_MS = 1000 / 30;

export const NOISE_SHEET = {
  width: FRAME.width + SLACK_PIXELS,
  height: FRAME.height + SLACK_PIXELS,
};

export function noise(
  kind: "film-grain" | "tape-grain" | "snow",
  alpha: number,
  nowMs: number,
  comfort: Comfort,
): Draw {
  const step = comfort.noFlashes ? 0 : Math.floor(nowMs / STEP_MS);
  const x = -Math.floor(scatter(step) * SLACK_PIXELS);
  const y = -Math.floor(scatter(step + 0.5) * SLACK_PIXELS);
  return clipped(drawOverlay(kind, { x, y, ...NOISE_SHEET }, alpha), FRAME);
}

/** With no grain and no shadowed corners. */
export function withoutLens(draws: Draw[]): Draw[] {
  const lens = ["film-grain", "tape-grain", "vignette"];
  return draws.filter(({ source }) => !("overlay" in source && lens.includes(source.overlay)));
}
