/** Makes one of a maker's files fit to keep: upright, no larger than needed, and with no metadata. */
import { megabytesLabel } from "../../core/size.ts";
import { canvasResizerTo } from "../../export/canvas-resizer.ts";
import { prepareFile } from "../../export/prepare.ts";
import { lettersAt, viewOf } from "../../games/bytes.ts";
import { type FileKind, type Format, formatOf, HEIC, inspect } from "../../games/formats.ts";
import { kindOf, storedSizeOf, type Unusable } from "../../games/formats.ts";
import { GAME_LIMITS } from "../../games/limits.ts";
import type { FileNote } from "../../json/shape.ts";
import { LEAST_OFFICE_WIDTH } from "../../building/own-art.ts";
import { hasTransparency } from "../../own/pixels/paper.ts";
import type { Bytes } from "../../ui/file-store.ts";
import { looksDrawn } from "../model/drawings.ts";
import type { Arrival } from "../model/file-sorting.ts";

export interface Clean {
  bytes: Bytes;
  format: Format;
}

export type Taken = Arrival & Clean;

/** A picture may be moved to any field later, so it is kept large enough for each. */
const ANY_USE: FileNote[] = [
  { kind: "picture", width: LEAST_OFFICE_WIDTH, height: 720, fit: "cover" },
  { kind: "picture", width: 1280, height: 1280, fit: "contain" },
];
const MOST_KEPT_PIXELS = 4_000_000;
const BARE_CHUNKS = ["VP8 ", "VP8L", "VP8X", "ALPH", "ICCP"];
const GLANCE_PIXELS = 160;

/** As the editor itself writes them. To encode one again would only blur it. */
function isBareWebp(bytes: Uint8Array): boolean {
  const size = formatOf(bytes) === "webp" && storedSizeOf(bytes);
  if (!size || size.width * size.height > MOST_KEPT_PIXELS) return false;
  let at = 12;
  while (at + 8 <= bytes.length && BARE_CHUNKS.includes(lettersAt(bytes, at, 4))) {
    const length = viewOf(bytes).getUint32(at + 4, true);
    at += 8 + length + (length % 2);
  }
  return at === bytes.length;
}

/** A picture becomes a WebP, unless `type` asks for another. */
export async function clean(
  bytes: Bytes,
  kind: FileKind,
  type?: string,
): Promise<Clean | Unusable> {
  const verdict = inspect(bytes, kind);
  // Safari can decode HEIC.
  if ("cause" in verdict && verdict !== HEIC) return verdict;
  const format = "format" in verdict ? verdict.format : "jpg";
  const made = await prepareFile({ bytes, format, uses: ANY_USE }, canvasResizerTo(type));
  if ("cause" in made) return verdict === HEIC ? HEIC : made;
  return isBareWebp(bytes) ? { bytes, format } : (made as Clean);
}

async function isDrawing(bytes: Bytes): Promise<boolean> {
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(GLANCE_PIXELS, GLANCE_PIXELS);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, GLANCE_PIXELS, GLANCE_PIXELS);
  picture.close();
  const pixels = pen.getImageData(0, 0, GLANCE_PIXELS, GLANCE_PIXELS);
  return hasTransparency(pixels) || looksDrawn(pixels);
}

function kindIn(bytes: Uint8Array, { type }: File): FileKind {
  const format = formatOf(bytes);
  if (format === null) return type.startsWith("audio/") ? "sound" : "picture";
  return format === "heic" ? "picture" : kindOf(format);
}

/** With no `wanted` kind, it takes either. */
export async function takeIn(file: File, wanted?: FileKind): Promise<Taken | Unusable> {
  if (file.size > GAME_LIMITS.bytes) {
    return { cause: `it is larger than a whole game may be, ${megabytesLabel(GAME_LIMITS.bytes)}` };
  }
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return { cause: "it cannot be read", hint: "Has it been moved?" };
  const bytes = new Uint8Array(buffer);
  const kind = wanted ?? kindIn(bytes, file);
  const made = await clean(bytes, kind);
  if ("cause" in made) return made;
  const drawing = kind === "picture" && (await isDrawing(made.bytes));
  return { ...made, name: file.name, kind, drawing };
}
