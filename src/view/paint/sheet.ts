import type { Random } from "../../core/random.ts";

export type Pen = CanvasRenderingContext2D;

/** A blank canvas that is never shown itself. `readable` keeps it off the GPU, for `getImageData`. */
export function blankSheet(size: { width: number; height: number }, readable = false): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = size.width;
  canvas.height = size.height;
  const pen = canvas.getContext("2d", { willReadFrequently: readable });
  if (!pen) throw new Error("The browser has no memory left for another picture.");
  return pen;
}

/** Fills the whole sheet with a gradient through these stops. */
export function shade(pen: Pen, gradient: CanvasGradient, stops: [number, string][]): void {
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/** A round stain that fades to nothing at its edge. `color` is "red green blue". */
export function blot(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  color: string,
  alpha: number,
): void {
  const stain = pen.createRadialGradient(x, y, 0, x, y, radius);
  stain.addColorStop(0, `rgb(${color} / ${alpha})`);
  stain.addColorStop(1, `rgb(${color} / 0)`);
  pen.fillStyle = stain;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Stains, rust and scratches on whatever is already on the sheet, so that it matches the bake. */
export function weather(pen: Pen, random: Random, amount = 1): void {
  const { width, height } = pen.canvas;
  const marks = (amount * width * height) / 900 + 12;
  pen.save();
  pen.globalCompositeOperation = "source-atop";
  for (let mark = 0; mark < marks; mark++) {
    const [x, y] = [random.below(width), random.below(height)];
    const color = random.chance(0.25) ? "70 34 12" : "5 4 2";
    blot(pen, x, y, 3 + 42 * random.fraction() ** 3, color, 0.45 * random.fraction());
    pen.fillStyle = `rgb(5 4 2 / ${0.22 * random.fraction()})`;
    pen.fillRect(random.below(width), random.below(height), random.between(1, 3), random.below(70));
    pen.fillStyle = `rgb(200 190 165 / ${0.1 * random.fraction()})`;
    pen.beginPath();
    pen.ellipse(x, y, 9 * random.fraction(), 0.5, random.fraction() * Math.PI, 0, 7);
    pen.fill();
  }
  pen.restore();
}
