/** How much memory the decoded pictures may take on this device. */
import { PICTURE_CACHE_BYTES } from "../shots/needs.ts";
import type { Budget } from "./picture-library.ts";
import { blankSheet } from "../paint/sheet.ts";

export const MOST_PICTURE_BYTES = { computer: 256_000_000, phone: 128_000_000 };
/** The screen, the plates and the overlays. */
const CANVAS_BYTES = 24_000_000;
const WIDEST_PHONE_PIXELS = 600;

function isPhone(): boolean {
  const small = Math.min(screen.width, screen.height) <= WIDEST_PHONE_PIXELS;
  return small && matchMedia("(pointer: coarse)").matches;
}

/** To half its bytes. Not every browser resizes in `createImageBitmap`, so a canvas does. */
async function shrink(image: ImageBitmap): Promise<ImageBitmap> {
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * Math.SQRT1_2));
  const pen = blankSheet({ width, height });
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const smaller = await createImageBitmap(pen.canvas, { premultiplyAlpha: "premultiply" });
  pen.canvas.width = 0;
  return smaller;
}

export function pictureBudget(): Budget<ImageBitmap> {
  const most = MOST_PICTURE_BYTES[isPhone() ? "phone" : "computer"];
  return { bytes: most - PICTURE_CACHE_BYTES - CANVAS_BYTES, shrink };
}
