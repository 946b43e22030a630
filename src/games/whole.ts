/** Whether a file's parts add up. It finds the usual damage, a copy that broke off, without decoding. */
import { lettersAt, viewOf } from "./bytes.ts";
import { crc32 } from "./crc.ts";
import type { Format } from "./formats.ts";

type Check = (bytes: Uint8Array, view: DataView) => boolean;

const [START_OF_SCAN, END_OF_IMAGE] = [0xda, 0xd9];
/** How far past its tag an MP3's first frame may be. */
const MOST_PADDING_BYTES = 8192;

/** A thumbnail has an end of its own, and a phone may put a video after the picture's. */
const jpg: Check = (bytes, view) => {
  let at = 2;
  while (view.getUint8(at + 1) !== START_OF_SCAN || bytes[at] !== 0xff) {
    const isMarker = bytes[at] === 0xff && bytes[at + 1] !== 0xff && bytes[at + 1] !== 0;
    at += isMarker ? 2 + view.getUint16(at + 2) : 1;
  }
  while (at >= 0 && bytes[at + 1] !== END_OF_IMAGE) at = bytes.indexOf(0xff, at + 1);
  return at >= 0;
};

const png: Check = (bytes, view) => {
  for (let at = 8; lettersAt(bytes, at + 4, 4) !== "IEND";) {
    const end = at + 8 + view.getUint32(at);
    const checksum = view.getUint32(end);
    const isPixels = lettersAt(bytes, at + 4, 4) === "IDAT";
    if (isPixels && crc32(bytes.subarray(at + 4, end)) !== checksum) return false;
    at = end + 4;
  }
  return true;
};

/** Only the first frame is ever shown. */
const gif: Check = (bytes, view) => {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  for (let at = 13 + paletteBytes(bytes[10]); ; at++) {
    const isFrame = view.getUint8(at) === 0x2c;
    at += isFrame ? 11 + paletteBytes(view.getUint8(at + 9)) : 2;
    while (view.getUint8(at) > 0) at += 1 + bytes[at];
    if (isFrame) return true;
  }
};

function boxes(...needed: string[]): Check {
  return (bytes, view) => {
    const missing = new Set(needed);
    for (let at = 0; missing.size > 0;) {
      const stated = view.getUint32(at);
      const size = stated === 1 ? Number(view.getBigUint64(at + 8)) : stated || bytes.length - at;
      if (size < 8 || at + size > bytes.length) return false;
      missing.delete(lettersAt(bytes, at + 4, 4));
      at += size;
    }
    return true;
  };
}

/** A recorder that streams leaves the sound's own length wrong, so that is not held against it. */
const wav: Check = (bytes, view) => {
  let at = 12;
  while (lettersAt(bytes, at, 4) !== "data") {
    const size = view.getUint32(at + 4, true);
    at += 8 + size + (size % 2);
  }
  return at > 12 && at + 8 < bytes.length;
};

const mp3: Check = (bytes) => {
  let at = 0;
  while (lettersAt(bytes, at, 3) === "ID3") {
    at += 10 + bytes.subarray(at + 6, at + 10).reduce((size, byte) => size * 128 + byte, 0);
  }
  return /\xff[\xe0-\xff].{60}/s.test(lettersAt(bytes, at, MOST_PADDING_BYTES));
};

const CHECKS: Record<Format, Check> = {
  jpg,
  png,
  gif,
  wav,
  mp3,
  webp: (bytes, view) => view.getUint32(4, true) + 8 <= bytes.length,
  avif: boxes("meta", "mdat"),
  m4a: boxes("moov", "mdat"),
  // Its two headers each have a page, and the sound begins on a third.
  ogg: (bytes, view) => {
    let at = 0;
    for (let page = 0; page < 3; page++) {
      if (lettersAt(bytes, at, 4) !== "OggS") return false;
      const sizes = bytes.subarray(at + 27, at + 27 + view.getUint8(at + 26));
      at += sizes.reduce((sum, size) => sum + size, 27 + sizes.length);
    }
    return at <= bytes.length;
  },
  webm: (bytes) => /A_(OPUS|VORBIS|AAC|PCM|MPEG|FLAC)/.test(lettersAt(bytes, 0, 65_536)),
};

export function isWhole(bytes: Uint8Array, format: Format): boolean {
  try {
    return CHECKS[format](bytes, viewOf(bytes));
  } catch {
    // It led past the file's end.
    return false;
  }
}
