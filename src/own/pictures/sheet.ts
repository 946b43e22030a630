/** Canvases that work on any thread. */
import { alphaOf, blurred, type Pixels, type Size } from "../pixels/planes.ts";

export type Pen = OffscreenCanvasRenderingContext2D;

export function sheet({ width, height }: Size): Pen {
  const [wide, tall] = [width, height].map((side) => Math.max(1, Math.round(side)));
  const pen = new OffscreenCanvas(wide, tall).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("the browser has no memory left for it");
  pen.imageSmoothingQuality = "high";
  return pen;
}

export function pixelsOf(pen: Pen): ImageData {
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

export function retouch(pen: Pen, change: (pixels: Pixels) => void): Pen {
  const pixels = pixelsOf(pen);
  change(pixels);
  pen.putImageData(pixels, 0, 0);
  return pen;
}

export function resized(source: OffscreenCanvas | ImageBitmap, size: Size): Pen {
  const pen = sheet(size);
  pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen;
}

export function withStops(gradient: CanvasGradient, ...stops: [number, string][]): CanvasGradient {
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  return gradient;
}

export function black(alpha: number): string {
  return `rgb(0 0 0 / ${alpha})`;
}

/** Over the whole sheet. */
export function flood(
  pen: Pen,
  style: string | CanvasGradient,
  blend: GlobalCompositeOperation = "source-over",
): void {
  pen.save();
  pen.globalCompositeOperation = blend;
  pen.fillStyle = style;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

/** Its outline in black, out of focus, and small: draw it at the size of the sheet. */
export function shadowOf({ canvas }: Pen, radius: number): OffscreenCanvas {
  const small = resized(canvas, { width: canvas.width / 4, height: canvas.height / 4 });
  return retouch(small, (pixels) => {
    const soft = blurred(alphaOf(pixels), pixels, radius / 4);
    pixels.data.fill(0);
    for (let at = 0; at < soft.length; at++) pixels.data[4 * at + 3] = 255 * soft[at];
  }).canvas;
}
