/** A jumpscare shakes, and a bold pattern that shakes is a strobe. */
import { lightnessOf, type Pixels, type Plane } from "./planes.ts";

/** A change of a tenth of full luminance counts as a flash, as in WCAG 2.3.1. */
const SWING = 0.1;
/** Any outline swings a little. This is the share of the picture that may. */
export const MOST_SWINGING = 0.1;
const SHAKES_PIXELS = [5, 11, 23];
const STEP = 0.85;

function luminanceOf(pixels: Pixels): Plane {
  return lightnessOf(pixels).map((level, at) => ((level * pixels.data[4 * at + 3]) / 255) ** 2.2);
}

function shareOf(luminance: Plane, width: number, swing: number): number {
  const shifts = SHAKES_PIXELS.flatMap((pixels) => [pixels, pixels * width]);
  const counts = shifts.map((shift) => {
    let count = 0;
    for (let at = shift; at < luminance.length; at += 13) {
      if (Math.abs(luminance[at] - luminance[at - shift]) > swing) count += 13;
    }
    return count;
  });
  return Math.max(...counts) / luminance.length;
}

/** How much of it would flash if it were shaken. */
export function swingingShare(pixels: Pixels): number {
  return shareOf(luminanceOf(pixels), pixels.width, SWING);
}

/** Dims it in place, only as far as it must for shaking to be safe. */
export function calm(pixels: Pixels): void {
  const { data, width } = pixels;
  const luminance = luminanceOf(pixels);
  let gain = 1;
  while (shareOf(luminance, width, SWING / gain ** 2.2) > MOST_SWINGING) gain *= STEP;
  if (gain < 1) for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] *= gain;
}
