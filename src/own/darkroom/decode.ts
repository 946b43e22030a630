/** From a file to an upright picture that is no larger than it is shown. */
import type { Size } from "../pixels/planes.ts";
import { type Pen, resized } from "./sheet.ts";

const MOST_PIXELS = 52_000_000;

async function whyUnreadable(blob: Blob): Promise<string> {
  if (blob.size === 0) return "it is empty";
  return /ftyp(hei[cxms]|hev[cx]|mif1)/.test(await blob.slice(4, 12).text())
    ? "this browser cannot read HEIC. Export it from your photos as a JPEG"
    : "it is damaged, or is not a JPEG, PNG, WebP, GIF or AVIF";
}

/** Of an animation it takes one frame, so nobody's file can flash. `scaleOf` is never taken past 1. */
export async function decode(blob: Blob, scaleOf: (size: Size) => number): Promise<Pen> {
  // Browsers turn it upright by its EXIF unless they are told not to.
  const whole = await createImageBitmap(blob).catch(async () => {
    throw new Error(await whyUnreadable(blob));
  });
  try {
    if (whole.width * whole.height > MOST_PIXELS) throw new Error("it is past 50 megapixels");
    const scale = Math.min(1, scaleOf(whole));
    return resized(whole, { width: whole.width * scale, height: whole.height * scale });
  } finally {
    whole.close();
  }
}
