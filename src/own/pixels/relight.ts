/** Gives a flat figure a body: rounded by its outline, lit from one side, and lost in shadow below. */
import { clamp } from "../../core/clamp.ts";
import type { Face } from "./outline.ts";
import {
  alphaOf,
  blurred,
  grime,
  lightnessOf,
  type Pixels,
  planeOf,
  quantile,
  type Rgb,
  smooth,
  speck,
} from "./planes.ts";

export interface Lighting {
  /** Toward the light, across and down the picture. */
  from: [x: number, y: number];
  color: Rgb;
  /** How light its brightest parts come out, from 0 to 1. */
  strength: number;
  /** How far from the face the light reaches, in faces. */
  reach: number;
  colorKept: number;
}

/** Changes the pixels in place. Their outline must not touch the edges. */
export function relight(pixels: Pixels, face: Face, lighting: Lighting): void {
  const { data, width, height } = pixels;
  const { from, color, strength, reach, colorKept } = lighting;
  const alpha = alphaOf(pixels);
  const lightness = lightnessOf(pixels);
  const radius = Math.max(4, 0.3 * face.size);
  const body = blurred(alpha, pixels, radius);
  const rim = blurred(alpha, pixels, radius / 5);
  // Dark lines read as creases, so each casts a little shadow.
  const relief = blurred(
    lightness.map((level, at) => level * alpha[at]),
    pixels,
    radius / 7,
  );
  const clean = grime(pixels, 0.55 * face.size + 8, 5);
  const white = Math.max(0.3, quantile(lightness, 0.95, alpha));
  const lit = planeOf(pixels, (at, x, y) => {
    if (alpha[at] === 0) return 0;
    const [left, right] = [at - Number(x > 0), at + Number(x < width - 1)];
    const [above, below] = [y > 0 ? at - width : at, y < height - 1 ? at + width : at];
    const facing = (plane: Float32Array): number =>
      (plane[left] - plane[right]) * from[0] + (plane[above] - plane[below]) * from[1];
    const turned = radius * (0.75 * facing(body) + 0.07 * facing(rim) + 0.075 * facing(relief));
    const side = ((x - face.x) * from[0]) / face.size;
    const key = clamp(0.62 + turned + clamp(0.4 * side, -0.25, 0.15), 0.08, 1.3);
    const hollow =
      (0.3 + 0.7 * smooth(rim[at], 0.45, 1)) * (0.55 + 0.45 * smooth(body[at], 0.3, 1));
    const far = Math.hypot(x - face.x, y - face.y) / (face.size * reach);
    const surface = (0.04 + Math.min(1.1, lightness[at] / white)) ** 1.15;
    return (surface * key * hollow * (0.5 + 0.5 * clean[at])) / (1 + far * far);
  });
  const gain = Math.min(3, strength / Math.max(0.01, quantile(lit, 0.98, alpha)));
  for (let at = 0; at < lit.length; at++) {
    if (alpha[at] === 0) continue;
    const level = 255 * Math.min(lit[at] * gain, 1.25 * strength) * (0.9 + 0.2 * speck(at, 1, 2));
    const gray = 255 * lightness[at] + 12;
    for (let channel = 0; channel < 3; channel++) {
      const own = 1 + colorKept * ((data[4 * at + channel] + 12) / gray - 1);
      data[4 * at + channel] = level * own * color[channel];
    }
  }
}
