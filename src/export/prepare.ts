/** Makes a maker's files fit to leave their computer: no larger than needed, and with no metadata. */
import type { FileProblem } from "../games/folder.ts";
import { type Format, formatOf, kindOf } from "../games/formats.ts";
import { type GameFile, type LoadedGame, reportFile, withProblems } from "../games/load-game.ts";
import type { FileNote } from "../json/shape.ts";

export interface Size {
  width: number;
  height: number;
}

/**
 * Decodes a picture's first frame, turns it upright, and brings it to `sizeOf` its upright size. What
 * it returns encodes those pixels alone, at a quality from 0 to 1. Rejects if it cannot decode.
 */
export type Resizer = (
  bytes: Uint8Array,
  sizeOf: (upright: Size) => Size,
) => Promise<(quality: number) => Promise<Uint8Array>>;

const LONGEST_SIDE = 4096;
/** The next is tried while the file is heavy. Night hides the difference in a cluttered photo. */
const QUALITIES = [0.82, 0.65, 0.45];
const HEAVY_BYTES_PER_PIXEL = 0.075;
const LIGHT_BYTES = 70_000;

/** The smallest that serves every use. A picture is never made larger. */
export function sizeFor({ width, height }: Size, uses: readonly FileNote[]): Size {
  const scales = uses.flatMap((use) => {
    if (use.kind !== "picture") return [];
    return (use.fit === "cover" ? Math.max : Math.min)(use.width / width, use.height / height);
  });
  const needed = scales.reduce((a, b) => Math.max(a, b), 0);
  const scale = Math.min(1, needed, LONGEST_SIDE / Math.max(width, height));
  const [wide, tall] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  return { width: wide, height: tall };
}

async function preparePicture(
  bytes: Uint8Array,
  uses: readonly FileNote[],
  resize: Resizer,
): Promise<Uint8Array> {
  let size: Size = { width: 0, height: 0 };
  const encode = await resize(bytes, (upright) => (size = sizeFor(upright, uses)));
  const heavyBytes = Math.max(LIGHT_BYTES, size.width * size.height * HEAVY_BYTES_PER_PIXEL);
  let encoded = bytes;
  for (const quality of QUALITIES) {
    encoded = await encode(quality);
    if (encoded.length <= heavyBytes) break;
  }
  return encoded;
}

/** For a file that has passed `inspect`. A picture's format may change. */
export async function prepareFile(
  { bytes, format, uses }: { bytes: Uint8Array; format: Format; uses: readonly FileNote[] },
  resize: Resizer,
): Promise<{ bytes: Uint8Array; format: Format } | FileProblem> {
  if (kindOf(format) === "sound") {
    const clean = await (await import("./clean-sound.ts")).cleanSound(bytes, format);
    if (clean) return { bytes: clean, format };
    const hint = "Save it again as MP3, M4A, Ogg, WebM or WAV.";
    return { code: "bad-file", cause: "it is damaged, or holds no sound that browsers play", hint };
  }
  const picture = await preparePicture(bytes, uses, resize).catch(() => null);
  if (picture) return { bytes: picture, format: formatOf(picture) as Format };
  return { code: "bad-file", cause: "it is damaged", hint: "Copy or save it again." };
}

/** A file that turns out to be damaged is left out, and gains a diagnostic. */
export async function prepareFiles<Game extends LoadedGame>(
  game: Game,
  resize: Resizer,
  onProgress?: (done: number) => void,
): Promise<Game> {
  const files: GameFile[] = [];
  const failed: [GameFile, FileProblem][] = [];
  // One at a time, since a decoded photo can take 200 MB.
  for (const [index, file] of game.files.entries()) {
    const prepared = await prepareFile(file, resize);
    if ("code" in prepared) failed.push([file, prepared]);
    else files.push({ ...file, ...prepared });
    onProgress?.((index + 1) / game.files.length);
  }
  const diagnostics = withProblems(game, (report) => {
    for (const [{ uses }, problem] of failed) {
      for (const use of uses) reportFile(report, use, problem);
    }
  });
  return { ...game, files, diagnostics };
}
