/** Tells a picture or a sound by its content, and says what is wrong with anything else. */
import { imageMeta } from "image-meta";
import { lettersAt } from "./bytes.ts";
import { GAME_LIMITS } from "./limits.ts";
import { isWhole } from "./whole.ts";

/** By the usual extension. A file is never served under any other type. */
export const MEDIA_TYPES = {
  jpg: "image/jpeg",
  png: "image/png",
  webp: "image/webp",
  gif: "image/gif",
  avif: "image/avif",
  mp3: "audio/mpeg",
  m4a: "audio/mp4",
  ogg: "audio/ogg",
  webm: "audio/webm",
  wav: "audio/wav",
} as const;

export type Format = keyof typeof MEDIA_TYPES;
export type FileKind = "picture" | "sound";

export interface Unusable {
  /** Finishes "The file x.png is not used: ". */
  cause: string;
  hint?: string;
}

export const HEIC: Unusable = {
  cause: "it is a HEIC picture, which most browsers cannot show",
  hint: 'Convert it to JPEG: open it in Preview or Photos and export it, or on an iPhone choose Settings > Camera > Formats > "Most Compatible" and take it again.',
};

const SAVE_AS: Record<FileKind, string> = {
  picture: "Save it as JPEG, PNG, WebP, GIF or AVIF.",
  sound: "Save it as MP3, M4A, Ogg, WebM or WAV.",
};

/** Tried in order on a file's first bytes. */
const SIGNATURES: [Format | "heic", RegExp][] = [
  ["jpg", /^\xff\xd8\xff/],
  ["png", /^\x89PNG\r\n/],
  ["webp", /^RIFF.{4}WEBP/s],
  ["gif", /^GIF8[79]a/],
  ["avif", /^.{4}ftyp(.{4}){0,10}avi[fs]/s],
  ["heic", /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s],
  ["m4a", /^.{4}ftyp/s],
  ["ogg", /^OggS/],
  ["webm", /^.E\xdf\xa3/s],
  ["wav", /^(RIFF|RF64).{4}WAVE/s],
  ["mp3", /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/],
];

const OTHERS: [cause: string, RegExp][] = [
  ["it is an SVG drawing, which could run code", /<svg[\s>]/i],
  ["it is a web page, which could run code", /<(!doctype html|html|script|body|head)[\s>]/i],
  ["it is a Git LFS pointer, and not the file itself", /^version https:\/\/git-lfs/],
  ["it is a BMP picture", /^BM/],
  ["it is a TIFF or raw picture", /^(II\*|MM.\*)/s],
  ["it is a Photoshop document", /^8BPS/],
  ["it is a PDF document", /^%PDF/],
  ["it is a zip", /^PK/],
  ["it is a FLAC sound", /^fLaC/],
  ["it is an AIFF sound", /^FORM/],
  ["it is an AMR sound", /^#!AMR/],
  ["it is a MIDI score", /^MThd/],
  ["it is a bare AAC stream", /^\xff[\xf0\xf1\xf8\xf9]/],
];

export function kindOf(format: Format): FileKind {
  return MEDIA_TYPES[format].startsWith("image/") ? "picture" : "sound";
}

/** Its name counts for nothing: phones and browsers often give the wrong extension. */
export function formatOf(bytes: Uint8Array): Format | "heic" | null {
  const start = lettersAt(bytes, 0, 64);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? null;
}

/** From its header alone, and as it is stored, which may be sideways. Null if that is damaged. */
export function storedSizeOf(bytes: Uint8Array): { width: number; height: number } | null {
  try {
    const { width, height } = imageMeta(bytes);
    return width > 0 && height > 0 ? { width, height } : null;
  } catch {
    return null;
  }
}

/** A phone's "50 megapixels" are a few more than fifty million. */
export function whyTooLarge({ width, height }: { width: number; height: number }): Unusable | null {
  const megapixels = Math.round((width * height) / 1e6);
  if (megapixels <= GAME_LIMITS.megapixels) return null;
  return {
    cause: `it has ${megapixels} megapixels (${width} × ${height}), past the limit of ${GAME_LIMITS.megapixels}`,
    hint: "Save a smaller copy.",
  };
}

/** Decodes nothing, so it is quick whatever the file claims to hold. */
export function inspect(bytes: Uint8Array, kind: FileKind): { format: Format } | Unusable {
  if (bytes.length === 0) return { cause: "it is empty" };
  const format = formatOf(bytes);
  if (format === null) {
    const start = lettersAt(bytes, 0, 1024);
    const cause = OTHERS.find(([, signature]) => signature.test(start))?.[0];
    return { cause: cause ?? `it is not a ${kind}, or is damaged`, hint: SAVE_AS[kind] };
  }
  const found = format === "heic" ? "picture" : kindOf(format);
  if (found !== kind) {
    return {
      cause: `it is a ${found === "sound" ? "recording" : found}, and a ${kind} belongs here`,
    };
  }
  if (format === "heic") return HEIC;
  const size = kind === "picture" ? storedSizeOf(bytes) : undefined;
  const large = size && whyTooLarge(size);
  if (large) return large;
  if (size !== null && isWhole(bytes, format)) return { format };
  return { cause: "it is cut off or damaged", hint: "Copy or save it again." };
}
