/** From a file to an upright picture that is no larger than it is shown. */
import { inspect } from "../../games/formats.ts";
import type { Size } from "../pixels/planes.ts";
import { type Pen, resized } from "./sheet.ts";

/** Of an animation it takes one frame, so nobody's file can flash. `scaleOf` is never taken past 1. */
export async function decode(blob: Blob, scaleOf: (size: Size) => number): Promise<Pen> {
  // From its header, so that one with too many pixels never takes the memory.
  const verdict = inspect(new Uint8Array(await blob.arrayBuffer()), "picture");
  if ("cause" in verdict) throw new Error(`${verdict.cause}. ${verdict.hint ?? ""}`.trim());
  // Browsers turn it upright by its EXIF unless they are told not to.
  const whole = await createImageBitmap(blob).catch(() => {
    throw new Error("it is damaged, or this browser cannot show its format");
  });
  try {
    const scale = Math.min(1, scaleOf(whole));
    return resized(whole, { width: whole.width * scale, height: whole.height * scale });
  } finally {
    whole.close();
  }
}
