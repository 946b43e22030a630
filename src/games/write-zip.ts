import { type Zippable, zipSync } from "fflate";
import { formatOf } from "./formats.ts";
import { stepsOf, whyOutside } from "./paths.ts";

/** The same files make the same zip, which does not tell when its maker worked. */
const NO_DATE = "2000-01-01T12:00:00";

/** Files by their paths. A path that would lead out of the zip is left out. */
export function writeZip(
  files: Iterable<readonly [path: string, bytes: Uint8Array]>,
): Uint8Array<ArrayBuffer> {
  const entries = Object.create(null) as Zippable;
  for (const [path, bytes] of files) {
    const format = formatOf(bytes);
    const level = format === null || format === "wav" ? 6 : 0;
    if (!whyOutside(path)) entries[stepsOf(path).join("/")] = [bytes, { level }];
  }
  return zipSync(entries, { mtime: NO_DATE });
}
