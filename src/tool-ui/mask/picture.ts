/** The inside of a spare head: it comes down over the eyes, and moves with each breath. */
import { ramp } from "../../view/shots/easing.ts";
import { Fader } from "../../view/shots/latch.ts";
import { withoutLens } from "../../view/shots/noise.ts";
import { clipped, drawPicture, faded, FRAME, moved } from "../../view/shots/shot.ts";
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";

const LOWER_MS = 220;
/** As long as the sound's. */
const BREATH_MS = 3000;
const HEAVE_PIXELS = 7;

export function picture({ mapArt, motion }: PictureContext): ToolPicture {
  const worn = new Fader(motion);
  return {
    follow: ({ mask = false }, elapsedMs) => worn.follow(mask, elapsedMs, LOWER_MS),
    screen(draws, { lessMotion }) {
      const { level } = worn;
      if (level === 0) return draws;
      const head = drawPicture(mapArt.tools.mask);
      const breath = lessMotion ? 0 : Math.sin((2 * Math.PI * motion.nowMs) / BREATH_MS);
      const lifted = lessMotion ? 0 : head.height * (1 - ramp(level, 0, 1));
      const mask = clipped(moved(head, 0, Math.round(HEAVE_PIXELS * (breath - 1) - lifted)), FRAME);
      // It hides most of the lens, which is left out to spare the frame rate.
      return [...(level < 1 ? draws : withoutLens(draws)), faded(mask, lessMotion ? level : 1)];
    },
  };
}
