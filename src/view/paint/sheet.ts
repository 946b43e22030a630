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

/** Calls `change` with each pixel's place among the sheet's RGBA bytes. */
export function repaint(pen: Pen, change: (pixels: Uint8ClampedArray, at: number) => void): void {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) change(data, at);
  pen.putImageData(image, 0, 0);
}
