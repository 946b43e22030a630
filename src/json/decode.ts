/** Turns a file into text, in whichever encoding an editor saved it. */

// Browsers and Node both have it, but the headless folders see the types of neither.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  /** Without its byte-order mark. Line ends are as they were. */
  text: string;
  /** "windows-1252" is a guess, which deserves a warning. */
  encoding: Encoding;
  byteOrderMark: boolean;
}

/** Bytes 0x80 to 0x9F. Some versions of Node decode them as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function sniff(bytes: Uint8Array): Encoding {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Our files begin with an ASCII character, which UTF-16 pairs with a zero.
  if (first !== 0 && second === 0) return "utf-16le";
  return first === 0 && second > 0 ? "utf-16be" : "utf-8";
}

const UNITS_AT_ONCE = 8192;

/** Adding a letter at a time would take thirty times the text's size. */
export function textOfUnits(units: Uint16Array): string {
  let text = "";
  for (let at = 0; at < units.length; at += UNITS_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + UNITS_AT_ONCE));
  }
  return text;
}

function fromWindows1252(bytes: Uint8Array): string {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const units = new Uint16Array(bytes.subarray(marked ? 3 : 0));
  for (let at = 0; at < units.length; at++) {
    const index = units[at] - 0x80;
    if (index >= 0 && index < WINDOWS_1252.length) units[at] = WINDOWS_1252.charCodeAt(index);
  }
  return textOfUnits(units);
}

function withoutMark(text: string, encoding: Encoding): DecodedText {
  const bare = text.replace(/^\uFEFF+/, "");
  return { text: bare, encoding, byteOrderMark: bare.length < text.length };
}

/** Never throws: any bytes are some text. */
export function decodeText(input: string | Uint8Array): DecodedText {
  if (typeof input === "string") return withoutMark(input, "utf-8");
  const encoding = sniff(input);
  try {
    const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
    return withoutMark(decoder.decode(input), encoding);
  } catch {
    return withoutMark(fromWindows1252(input), "windows-1252");
  }
}

/** The size of a file, or of a text once it is saved as UTF-8. */
export function byteLength(input: string | Uint8Array): number {
  if (typeof input !== "string") return input.length;
  let bytes = input.length;
  for (let i = 0; i < input.length; i++) {
    const unit = input.charCodeAt(i);
    if (unit >= 0x80) bytes += unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 1 : 2;
  }
  return bytes;
}
