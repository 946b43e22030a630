/** Text packed into a URL's fragment: `VERSION.CHECKSUM.DATA`, the data deflated and in base64url. */
import { deflateSync, strFromU8, strToU8 } from "fflate";
import { inflateWithin } from "./inflate.ts";
import { digest } from "./hash.ts";
import { megabytesLabel } from "./size.ts";

const LINK_VERSION = 1;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LETTERS = strToU8(ALPHABET);
const SEXTETS = Uint8Array.from({ length: 128 }, (_, letter) => LETTERS.indexOf(letter));
/** Deflate expands about a thousand times at most, so a slice this small cannot overshoot by much. */
const SLICE_BYTES = 1024;

export class LinkError extends Error {}

/** Cuts a run of bits into pieces of another width. Only narrower pieces keep the last few bits. */
function regroup(pieces: Uint8Array, fromBits: number, toBits: number): Uint8Array {
  const round = toBits < fromBits ? Math.ceil : Math.floor;
  const result = new Uint8Array(round((pieces.length * fromBits) / toBits));
  let length = 0;
  let held = 0;
  let bits = 0;
  for (let at = 0; at < pieces.length; at++) {
    held = (held << fromBits) | pieces[at];
    for (bits += fromBits; bits >= toBits; bits -= toBits) {
      result[length++] = (held >> (bits - toBits)) & ((1 << toBits) - 1);
    }
    held &= (1 << bits) - 1;
  }
  if (length < result.length) result[length] = held << (toBits - bits);
  return result;
}

function checksum(data: string): string {
  return digest(data).slice(0, 8);
}

export function packLink(text: string): string {
  const sextets = regroup(deflateSync(strToU8(text), { level: 9 }), 8, 6);
  const data = strFromU8(sextets.map((sextet) => LETTERS[sextet]));
  return `${LINK_VERSION}.${checksum(data)}.${data}`;
}

function inflate(bytes: Uint8Array, limitBytes: number): Uint8Array {
  const tooLarge = (): Error =>
    new LinkError(`This link holds more than the limit of ${megabytesLabel(limitBytes)}.`);
  return inflateWithin(bytes, { limitBytes, sliceBytes: SLICE_BYTES, tooLarge });
}

/** Throws a LinkError that tells the player what is wrong. */
export function unpackLink(packed: string, limitBytes: number): string {
  const damaged = new LinkError(
    "This link is cut off or damaged. Ask for it again, and copy all of it.",
  );
  // Mail wraps long links, and a sentence's punctuation gets copied with them.
  const tidy = packed.replace(/\s|%20|%0A|%0D/gi, "");
  const [, version, sum, data] = /^(\d+)\.(\w*)\.?([\w-]*)/.exec(tidy) ?? [];
  if (Number(version) > LINK_VERSION) {
    throw new LinkError("This link comes from a newer version of the game. Update, and try again.");
  }
  if (!data || sum !== checksum(data)) throw damaged;
  const sextets = strToU8(data).map((letter) => SEXTETS[letter]);
  const bytes = regroup(sextets, 6, 8);
  try {
    const text = inflate(bytes, limitBytes);
    // The decoder drops a byte-order mark, which the text must keep.
    const marked = text[0] === 0xef && text[1] === 0xbb && text[2] === 0xbf;
    return marked ? `\uFEFF${strFromU8(text.subarray(3))}` : strFromU8(text);
  } catch (error) {
    throw error instanceof LinkError ? error : damaged;
  }
}
