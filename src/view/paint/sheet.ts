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
