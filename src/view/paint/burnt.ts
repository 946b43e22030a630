/** A phantom's look: pale, see-through and burning away like a frame of film stuck in the gate. */
import { clamp } from "../../core/clamp.ts";
import type { Random } from "../../core/random.ts";
import type { Finish } from "../shots/shot.ts";
import { blankSheet, type Pen } from "./sheet.ts";

/** Even the brightest of it lets the room through. */
const MOST_OPACITY = 0.86;
/** Enough to keep the sockets dark. */
const SHADOW_OPACITY = 0.55;
/** How deep into the unburnt part the embers and then the char reach. */
const EDGE = { embers: 0.022, char: 0.11 };
const GRID = 64;

/** Smooth noise from 0 to 1, that changes over a distance of about 1. */
function clouds(random: Random): (x: number, y: number) => number {
  const knots = Float32Array.from({ length: GRID * GRID }, () => random.fraction());
  const knot = (column: number, row: number): number =>
    knots[(row % GRID) * GRID + (column % GRID)];
  return (x, y) => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const across = x - column;
    const top = knot(column, row) + (knot(column + 1, row) - knot(column, row)) * across;
    const low =
      knot(column, row + 1) + (knot(column + 1, row + 1) - knot(column, row + 1)) * across;
    return top + (low - top) * (y - row);
  };
}

/** Changes RGBA bytes in place. The fire comes from below and from the sides, and spares the face. */
export function burn(pixels: Uint8ClampedArray, width: number, random: Random): void {
  const height = pixels.length / 4 / width;
  const cloud = clouds(random);
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] === 0) continue;
    const [x, y] = [((at / 4) % width) / height, at / 4 / width / height];
    const out = Math.hypot((x * height) / width - 0.5, 0.75 * (y - 0.4));
    const ragged =
      0.6 * cloud(7 * x, 7 * y) + 0.28 * cloud(21 * x, 21 * y) + 0.12 * cloud(60 * x, 60 * y);
    const unburnt = ragged - 0.2 - 0.62 * out;
    const gray = (0.4 * pixels[at] + 0.45 * pixels[at + 1] + 0.15 * pixels[at + 2]) / 255;
    const whole = clamp((unburnt - EDGE.embers) / EDGE.char);
    const glow = clamp(1.9 * gray ** 1.05) * (0.15 + 0.85 * whole);
    const ember = clamp(1 - unburnt / EDGE.embers) * clamp(0.35 + 3 * gray);
    const light = Math.max(glow, ember);
    const opacity = light + (1 - light) * SHADOW_OPACITY * whole;
    const share = light / Math.max(opacity, 0.001);
    pixels[at] = share * (80 + 150 * glow * glow + 400 * ember);
    pixels[at + 1] = share * (150 + 105 * glow);
    pixels[at + 2] = share * (120 + 115 * glow) * (1 - ember);
    pixels[at + 3] *= unburnt < 0 ? 0 : MOST_OPACITY * opacity;
  }
}

/** It trails smoke, is seen twice, and slips sideways in bands as a worn tape does. */
function haunt(pen: Pen, random: Random): void {
  const { width, height } = pen.canvas;
  const copy = blankSheet(pen.canvas, true);
  copy.drawImage(pen.canvas, 0, 0);
  copy.globalCompositeOperation = "destination-over";
  copy.globalAlpha = 0.16;
  copy.drawImage(pen.canvas, 0.045 * width, 0);
  copy.globalAlpha = 0.03;
  for (let step = 1; step <= 4; step++) copy.drawImage(pen.canvas, 0, -0.022 * step * height);
  pen.clearRect(0, 0, width, height);
  for (let y = 0; y < height;) {
    const slips = random.chance(0.22);
    const band = Math.ceil(height * (slips ? 0.02 : 0.06) * (0.3 + random.fraction()));
    const slip = slips ? Math.round(0.07 * width * (random.fraction() - 0.5)) : 0;
    pen.drawImage(copy.canvas, 0, y, width, band, slip, y, width, band);
    y += band;
  }
}

export const BURNT: Finish = {
  name: "burnt",
  apply(pen, random) {
    const { width, height } = pen.canvas;
    const image = pen.getImageData(0, 0, width, height);
    burn(image.data, width, random);
    pen.putImageData(image, 0, 0);
    haunt(pen, random);
  },
};
