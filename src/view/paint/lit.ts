import { clamp } from "../../core/clamp.ts";
import type { Finish } from "../shots/shot.ts";
import { levelsOf, lightness } from "./color.ts";
import { repaint } from "./sheet.ts";

/** A room's other lamps thin out the color of its key light. */
const STRENGTH = 0.7;
/** Under a deep red or blue lamp a figure still keeps enough of its own color to be named. */
const CAST = { least: 0.6, most: 1.3 };

/** What a light of this color multiplies red, green and blue by, at the same brightness. */
export function castOf(light: string): number[] {
  const levels = levelsOf(light);
  const gray = Math.max(1, lightness(levels[0], levels[1], levels[2]));
  return levels.map((level) => clamp(1 + STRENGTH * (level / gray - 1), CAST.least, CAST.most));
}

/** Puts a picture that was taken in white light under a scene's own, given as `#rrggbb`. */
export function litBy(light: string): Finish {
  return {
    name: `lit ${light}`,
    apply(pen) {
      const [red, green, blue] = castOf(light);
      repaint(pen, (pixels, at) => {
        pixels[at] *= red;
        pixels[at + 1] *= green;
        pixels[at + 2] *= blue;
      });
    },
  };
}
