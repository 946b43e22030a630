import { Inflate } from "fflate";

/** Twice the largest block that yields nothing until it is whole. More is rubbish, which piles up. */
const MOST_BARREN_BYTES = 128 * 1024;

interface Bounds {
  limitBytes: number;
  /** How much is inflated between two looks at the limit. */
  sliceBytes: number;
  tooLarge: () => Error;
}

/** Inflates raw deflate data, and gives up as soon as it passes the limit. */
export function inflateWithin(
  packed: Uint8Array,
  { limitBytes, sliceBytes, tooLarge }: Bounds,
): Uint8Array {
  const bytes = new Uint8Array(limitBytes);
  let length = 0;
  let barrenBytes = 0;
  const stream = new Inflate((chunk) => {
    if (length + chunk.length > limitBytes) throw tooLarge();
    bytes.set(chunk, length);
    length += chunk.length;
    barrenBytes = chunk.length > 0 ? 0 : barrenBytes + sliceBytes;
    if (barrenBytes > MOST_BARREN_BYTES) throw new RangeError("The data goes on past its end.");
  });
  for (let at = 0; at < packed.length; at += sliceBytes) {
    stream.push(packed.subarray(at, at + sliceBytes), at + sliceBytes >= packed.length);
  }
  return bytes.subarray(0, length);
}
