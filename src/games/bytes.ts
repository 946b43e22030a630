/** Reading the fields of a binary file. */
import { strFromU8 } from "fflate";

/** A read past its end throws a RangeError. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** One letter for each byte, and fewer at the file's end. */
export function lettersAt(bytes: Uint8Array, at: number, count: number): string {
  return strFromU8(bytes.subarray(at, at + count), true);
}
