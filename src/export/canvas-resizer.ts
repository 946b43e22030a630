import type { Resizer } from "./prepare.ts";

function isOpaque(pen: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return false;
  return true;
}

/** A browser's. It decodes and scales off the page's thread, and turns a photo upright by itself. */
export function canvasResizerTo(type = "image/webp"): Resizer {
  return async (bytes, sizeOf) => {
    const whole = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    const { width, height } = sizeOf(whole);
    const resize = { resizeWidth: width, resizeHeight: height, resizeQuality: "high" } as const;
    const small = await createImageBitmap(whole, resize).finally(() => whole.close());
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.drawImage(small, 0, 0, width, height);
    small.close();
    return async (quality) => {
      let blob = await canvas.convertToBlob({ type, quality });
      // A browser that writes no WebP gives a PNG, which is far too large for a photo.
      if (blob.type !== type && isOpaque(pen)) {
        blob = await canvas.convertToBlob({ type: "image/jpeg", quality });
      }
      return new Uint8Array(await blob.arrayBuffer());
    };
  };
}

export const canvasResizer = canvasResizerTo();
