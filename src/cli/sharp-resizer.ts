import type { Resizer } from "../export/prepare.ts";
import { wrongCall } from "./errors.ts";

/** Node's. sharp is native code, so it is installed beside the command and loaded only here. */
export async function sharpResizer(): Promise<Resizer> {
  const { default: sharp } = await import("sharp").catch(() => {
    throw wrongCall(
      'Pictures are scaled by the package sharp, which did not install on this computer. Run "npm install sharp" where Until Six is installed, or use Export game in the editor.',
    );
  });
  return async (bytes, sizeOf) => {
    // Phones write many files that are slightly out of order, and that every browser shows.
    const picture = sharp(bytes, { autoOrient: true, failOn: "error" });
    const size = sizeOf((await picture.metadata()).autoOrient);
    const { data, info } = await picture
      .resize({ ...size, fit: "fill" })
      .toColorspace("srgb")
      .raw()
      .toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    return (quality) =>
      sharp(data, { raw })
        .webp({ quality: Math.round(100 * quality) })
        .toBuffer();
  };
}
