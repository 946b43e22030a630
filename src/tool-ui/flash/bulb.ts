/** The flashlight's bulb, which sinks and yellows with its battery. */
import { levelsOf } from "../../view/paint/color.ts";
import { repaint } from "../../view/paint/sheet.ts";
import type { Finish } from "../../view/shots/shot.ts";

/** Each step develops the pictures in the beam again. Even the last shows who is there. */
const BULBS = [
  { abovePercent: 50, power: 1, color: "#ffe4b4" },
  { abovePercent: 25, power: 0.84, color: "#ffd084" },
  { abovePercent: 10, power: 0.68, color: "#ffba5c" },
  { abovePercent: -1, power: 0.54, color: "#ffa440" },
];

export type Bulb = (typeof BULBS)[number];

/** What is left of a brightened picture outside the beam: about its own light. */
const UNLIT = 0.29;
/** How much of the hot spot is light on the air itself. */
const HAZE = 0.24;

export function bulbAt(batteryPercent: number): Bulb {
  return BULBS.find(({ abovePercent }) => batteryPercent > abovePercent) ?? BULBS[0];
}

/** Turns the gray picture of the beam into a shade, which dims whatever the beam misses. */
export function thrownBy({ power, color }: Bulb): Finish {
  const levels = levelsOf(color);
  return {
    name: `thrown ${color}`,
    apply: (pen) =>
      repaint(pen, (pixels, at) => {
        const light = power * (pixels[at] / 255) ** 1.35;
        const haze = HAZE * light * light;
        const alpha = 1 - (UNLIT + (1 - UNLIT) * light) * (1 - haze);
        for (let channel = 0; channel < 3; channel++)
          pixels[at + channel] = (levels[channel] * haze) / alpha;
        pixels[at + 3] = 255 * alpha;
      }),
  };
}
