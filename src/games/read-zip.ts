/**
 * A zip as a folder, whose files are unpacked only when they are read. fflate inflates them, but its
 * own `unzipSync` checks no checksum, and cuts a file short in silence where the zip lies of its size.
 */
import { inflateWithin } from "../core/inflate.ts";
import { decodeText } from "../json/decode.ts";
import { quote } from "../json/diagnostic.ts";
import { lettersAt, viewOf } from "./bytes.ts";
import { crc32 } from "./crc.ts";
import { type Folder, folderOf, type Item } from "./folder.ts";
import { checkLimits, GAME_LIMITS, GameError, MOST_ENTRIES } from "./limits.ts";
import { tooLarge, tooManyFiles } from "./limits.ts";
import { isLitter, whyOutside } from "./paths.ts";

/** The files, and room for their names and for litter. */
export const MOST_ZIP_BYTES = GAME_LIMITS.bytes + 8 * 1024 * 1024;

const [END, END_64, END_64_LOCATOR, ENTRY] = [0x06054b50, 0x06064b50, 0x07064b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
const SEE_ZIP_64 = 0xffffffff;
const LINK_MODE = 0xa;
/** Deflate expands about a thousand times at most, so one slice overshoots by 16 MB at most. */
const SLICE_BYTES = 16 * 1024;
/** Bytes 0x80 to 0xAF, in which Windows writes names unless they need Unicode. */
const CODE_PAGE_437 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»";
/** Those letters past them on which code pages 437 and 850 do not clash. */
const MORE_LETTERS: Record<number, string> = { 0xb5: "Á", 0xb7: "À", 0xc6: "ã", 0xe1: "ß" };

interface Entry {
  path: string;
  size: number;
  packedSize: number;
  headerAt: number;
  method: number;
  checksum: number;
  locked: boolean;
  link: boolean;
}

export function isZip(start: Uint8Array): boolean {
  return ["PK\x03\x04", "PK\x05\x06", "PK\x07\x08"].includes(lettersAt(start, 0, 4));
}

function damaged(): GameError {
  return new GameError("bad-zip", "The zip is cut off or damaged. Make or download it again.");
}

/** macOS writes UTF-8 without saying so. */
function nameOf(bytes: Uint8Array): string {
  const { text, encoding } = decodeText(bytes);
  if (encoding === "utf-8") return text;
  const letterOf = (byte: number): string =>
    CODE_PAGE_437[byte - 0x80] ?? MORE_LETTERS[byte] ?? String.fromCharCode(byte);
  return Array.from(bytes, letterOf).join("");
}

function directoryOf(view: DataView): { at: number; count: number } {
  let end = view.byteLength - 22;
  while (view.getUint32(end, true) !== END) {
    if (view.byteLength - --end > 0x10000 + 22) throw damaged();
  }
  const isLong = end >= 20 && view.getUint32(end - 20, true) === END_64_LOCATOR;
  if (!isLong) return { at: view.getUint32(end + 16, true), count: view.getUint16(end + 10, true) };
  const long = (at: number): number => Number(view.getBigUint64(at, true));
  const at = long(end - 12);
  if (view.getUint32(at, true) !== END_64) throw damaged();
  return { at: long(at + 48), count: long(at + 32) };
}

function readExtras(entry: Entry, extras: Uint8Array): void {
  const view = viewOf(extras);
  for (let at = 0; at + 4 <= extras.length; at += 4 + view.getUint16(at + 2, true)) {
    const [kind, length] = [view.getUint16(at, true), view.getUint16(at + 2, true)];
    if (kind === 0x7075) entry.path = nameOf(extras.subarray(at + 9, at + 4 + length));
    if (kind !== 1) continue;
    (["size", "packedSize", "headerAt"] as const)
      .filter((field) => entry[field] === SEE_ZIP_64)
      .forEach((field, index) => {
        entry[field] = Number(view.getBigUint64(at + 4 + 8 * index, true));
      });
  }
}

function entriesOf(zip: Uint8Array): Entry[] {
  const view = viewOf(zip);
  const directory = directoryOf(view);
  if (directory.count > MOST_ENTRIES) throw tooManyFiles();
  let { at } = directory;
  return Array.from({ length: directory.count }, () => {
    const short = (offset: number): number => view.getUint16(at + offset, true);
    const long = (offset: number): number => view.getUint32(at + offset, true);
    if (long(0) !== ENTRY) throw damaged();
    const extrasAt = at + 46 + short(28);
    const entry = {
      path: nameOf(zip.subarray(at + 46, extrasAt)),
      size: long(24),
      packedSize: long(20),
      headerAt: long(42),
      method: short(10),
      checksum: long(16),
      locked: (short(8) & 1) === 1,
      link: long(38) >>> 28 === LINK_MODE,
    };
    readExtras(entry, zip.subarray(extrasAt, extrasAt + short(30)));
    at = extrasAt + short(30) + short(32);
    return entry;
  });
}

function lies({ path }: Entry): GameError {
  const message = `The zip lies about the size of ${quote(path)}, which may be past the limit.`;
  return new GameError("limit", `${message} Make the zip again.`);
}

function inflate(packed: Uint8Array, entry: Entry): Uint8Array {
  const tooLarge = (): Error => lies(entry);
  return inflateWithin(packed, { limitBytes: entry.size, sliceBytes: SLICE_BYTES, tooLarge });
}

function unpack(zip: Uint8Array, entry: Entry): Uint8Array {
  const { headerAt, packedSize, method } = entry;
  if (entry.locked) throw new Error("the zip has a password. Zip the game again without one");
  if (method !== STORED && method !== DEFLATED) {
    throw new Error("the zip packs it in a rare way. Zip the game again with Deflate");
  }
  try {
    const view = viewOf(zip);
    const at =
      headerAt + 30 + view.getUint16(headerAt + 26, true) + view.getUint16(headerAt + 28, true);
    const packed = zip.subarray(at, at + packedSize);
    if (method === STORED && packed.length > entry.size) throw lies(entry);
    const bytes = method === STORED ? packed : inflate(packed, entry);
    if (crc32(bytes) === entry.checksum) return bytes;
  } catch (error) {
    if (error instanceof GameError) throw error;
  }
  throw new Error("its part of the zip is damaged");
}

/** Throws a `GameError` for a zip that is damaged or past a limit. */
export function readZip(zip: Uint8Array): Folder {
  if (zip.length > MOST_ZIP_BYTES) throw tooLarge();
  let entries: Entry[];
  try {
    entries = entriesOf(zip);
  } catch (error) {
    throw error instanceof GameError ? error : damaged();
  }
  // A colon is a fair letter in a name, and only a map's own paths can be taken for URLs.
  const stray = entries.find(({ path }) => whyOutside(path.replace(/(?<=..):/g, "")));
  if (stray) {
    const message = `The zip holds ${quote(stray.path)}, which is outside its own folder.`;
    throw new GameError("outside-file", message);
  }
  const files = entries.filter(({ path }) => !/[\\/]$/.test(path) && !isLitter(path));
  checkLimits(files);
  // Entries that share their bytes could have them inflated hundreds of times.
  if (files.reduce((sum, { packedSize }) => sum + packedSize, 0) > zip.length) throw damaged();
  const itemOf = (entry: Entry): Item =>
    entry.link
      ? { kind: "link" }
      : { kind: "file", size: entry.size, read: () => unpack(zip, entry) };
  return folderOf(files.map((entry) => [entry.path, itemOf(entry)]));
}
