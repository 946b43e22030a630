/** Reads a figure's outline: where it is in its picture, and where its head is. */
import type { Rect } from "../../art/art-types.ts";
import { clamp } from "../../core/clamp.ts";
import type { Pixels } from "./planes.ts";

/** Its center, and about how large it is across, in pixels. */
export interface Face {
  x: number;
  y: number;
  size: number;
}

const SOLID = 40;

/** Null if the whole picture is transparent. */
export function solidBounds({ data, width, height }: Pixels): Rect | null {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3] < SOLID) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The longest solid stretch of a row, which leaves out a raised arm or a second ear. */
function longestRun({ data, width }: Pixels, y: number): { middle: number; length: number } {
  let longest = { middle: width / 2, length: 0 };
  for (let x = 0, length = 0; x < width; x++) {
    length = data[4 * (y * width + x) + 3] < SOLID ? 0 : length + 1;
    if (length > longest.length) longest = { middle: x - length / 2, length };
  }
  return longest;
}

/** In a picture cropped to its figure: above the neck, or else near the top. A squat one is all face. */
export function findFace(pixels: Pixels): Face {
  const { width, height } = pixels;
  const runs = Array.from({ length: height }, (_, y) => longestRun(pixels, y));
  let widest = 0;
  for (let y = 0; y < 0.55 * height; y++) {
    if (runs[y].length > runs[widest].length) widest = y;
    const size = runs[widest].length;
    if (size < 0.09 * height || runs[y].length > 0.62 * size || y < 0.6 * size) continue;
    const crown = runs.findIndex(({ length }) => length > 0.5 * size);
    // A hat's brim is wide, but thin.
    const broad = runs.slice(crown, y).filter(({ length }) => length > 0.8 * size).length;
    if (broad < 0.2 * size) continue;
    return {
      x: runs[widest].middle,
      y: crown + 0.56 * (y - crown),
      size: Math.max(size, y - crown),
    };
  }
  const tallness = clamp((height / width - 1) / 1.2);
  const y = Math.floor(height * (0.45 - 0.3 * tallness));
  return { x: runs[y].middle, y, size: Math.min(width, height * (0.75 - 0.5 * tallness)) };
}
