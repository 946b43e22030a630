/** Day for night: takes the daylight out of a photo, and lights it again with one bad lamp. */
import { clamp } from "../../core/clamp.ts";
import {
  blurred,
  grime,
  lightnessOf,
  type Pixels,
  type Plane,
  planeOf,
  quantile,
  type Rgb,
  smooth,
  speck,
} from "./planes.ts";

/** A pool of light. Its center and its reach are fractions of the picture. */
export interface Lamp {
  x: number;
  y: number;
  reach: [across: number, down: number];
  color: Rgb;
  /** How light the brightest few percent of the picture come out, from 0 to 1. */
  strength: number;
}

export const LAMP_COLORS = {
  tube: [0.82, 1.06, 0.98],
  moon: [0.78, 0.99, 1.24],
  sodium: [1.14, 0.98, 0.76],
  sick: [0.95, 1.06, 0.72],
} as const satisfies Record<string, Rgb>;

const SHADOW: Rgb = [0.72, 1, 1.28];
/** How much of its own color a photo keeps. Red keeps more. */
const COLOR_KEPT = 0.3;

/** What the surfaces look like under even light. Sky and windows, which were the light, go dark. */
function surfacesOf(pixels: Pixels, lightness: Plane): Plane {
  const { data, height } = pixels;
  const white = Math.max(0.25, quantile(lightness, 0.98));
  const usual = quantile(lightness, 0.5);
  const around = blurred(lightness, pixels, height / 7);
  const near = blurred(lightness, pixels, height / 90);
  const glareFrom = Math.max(0.74 * white, 0.45, usual + 0.1);
  const glare = planeOf(pixels, (at, _, y) => {
    const blue =
      smooth(data[4 * at + 2] - data[4 * at], 25, 70) * smooth(lightness[at], 0.45, 0.65);
    const high = 1 - smooth(y / height, 0.35, 0.8);
    return high * Math.max(blue, smooth(lightness[at], glareFrom, glareFrom + 0.2));
  });
  const glaring = blurred(glare, pixels, height / 40);
  return planeOf(pixels, (at) => {
    const sharpened = Math.max(0, lightness[at] + 0.6 * (lightness[at] - near[at]));
    const even = sharpened / white / (0.45 + (0.75 * around[at]) / white);
    return even * even * (1 - 0.88 * smooth(glaring[at], 0.15, 0.8) * Math.sqrt(glare[at]));
  });
}

/** Changes the pixels in place. `seed` varies the stains. */
export function gradeToNight(pixels: Pixels, lamp: Lamp, seed: number): void {
  const { data, width, height } = pixels;
  const lightness = lightnessOf(pixels);
  const surfaces = surfacesOf(pixels, lightness);
  const clean = grime(pixels, height / 4, seed);
  const pool = planeOf(pixels, (_, x, y) => {
    const across = (x / width - lamp.x) / lamp.reach[0];
    const down = (y / height - lamp.y) / lamp.reach[1];
    const spread = 1 + across * across + down * down;
    return 1 / (spread * spread);
  });
  const lit = planeOf(pixels, (at) => surfaces[at] * (0.03 + pool[at]) * (0.5 + 0.5 * clean[at]));
  const gain = Math.min(4, lamp.strength / Math.max(0.01, quantile(lit, 0.97)));
  for (let at = 0; at < lit.length; at++) {
    const raised = lit[at] * gain;
    const level = 255 * (raised / (1 + 0.45 * raised)) + 3 + 5 * (speck(at, 0, seed) - 0.5);
    const gray = 255 * lightness[at] + 12;
    const redness = clamp((data[4 * at] - data[4 * at + 1] - 40) / 90);
    const kept = COLOR_KEPT * (1 + redness);
    const warmth = Math.min(1, 2.2 * pool[at]);
    for (let channel = 0; channel < 3; channel++) {
      const own = 1 + kept * ((data[4 * at + channel] + 12) / gray - 1);
      const light = SHADOW[channel] + (lamp.color[channel] - SHADOW[channel]) * warmth;
      data[4 * at + channel] = level * own * light;
    }
  }
}

/** Replaces all color with one light's, as the moon does in a blackout. */
export function washIn(pixels: Pixels, light: Rgb): void {
  const { data } = pixels;
  const lightness = lightnessOf(pixels);
  for (let at = 0; at < lightness.length; at++) {
    for (let channel = 0; channel < 3; channel++) {
      data[4 * at + channel] = 255 * lightness[at] * light[channel];
    }
  }
}

/** The photo as it was, in a low warm sun from the upper right. */
export function gradeToDawn(pixels: Pixels): void {
  const { data, width, height } = pixels;
  const sun: Rgb = [1.05, 0.8, 0.55];
  const shade: Rgb = [0.13, 0.15, 0.24];
  const beam = planeOf(pixels, (_, x, y) =>
    smooth(Math.hypot(x / width - 0.85, (0.7 * y) / height - 0.1), 0.85, 0),
  );
  for (let at = 0; at < beam.length; at++) {
    for (let channel = 0; channel < 3; channel++) {
      const light = shade[channel] + (0.8 * sun[channel] - shade[channel]) * beam[at];
      data[4 * at + channel] *= light;
    }
  }
}
