import sharp from "sharp";
import { expect, test } from "vitest";
import { sharpResizer } from "../../src/cli/sharp-resizer.ts";
import { prepareFile, sizeFor } from "../../src/export/prepare.ts";
import { type Format, formatOf } from "../../src/games/formats.ts";
import { drawing, phonePhoto, SECRET, sound } from "../games/samples.ts";

const SCREEN = { kind: "picture", width: 1280, height: 720, fit: "cover" } as const;
const FIGURE = { kind: "picture", width: 1280, height: 1280, fit: "contain" } as const;
const resize = await sharpResizer();

async function prepared(bytes: Uint8Array) {
  const format = formatOf(bytes) as Format;
  const result = await prepareFile({ bytes, format, uses: [SCREEN] }, resize);
  if ("cause" in result) throw new Error(result.cause);
  return Buffer.from(result.bytes);
}

test("a picture is as large as its largest use, and never grows", () => {
  expect(sizeFor({ width: 4000, height: 3000 }, [SCREEN])).toEqual({ width: 1280, height: 960 });
  expect(sizeFor({ width: 3000, height: 4000 }, [FIGURE])).toEqual({ width: 960, height: 1280 });
  expect(sizeFor({ width: 3000, height: 4000 }, [FIGURE, SCREEN]).width).toBe(1280);
  expect(sizeFor({ width: 64, height: 48 }, [SCREEN])).toEqual({ width: 64, height: 48 });
  expect(sizeFor({ width: 40_000, height: 2 }, [SCREEN])).toEqual({ width: 4096, height: 1 });
});

test("a phone's photo comes out upright, smaller, and with nothing but its pixels", async () => {
  const photo = await phonePhoto(1500, 2000);
  expect(await sharp(photo).metadata()).toMatchObject({ width: 2000, orientation: 6 });
  expect(photo.includes(SECRET)).toBe(true);
  const result = await prepared(photo);
  const { width, height, exif, xmp, icc } = await sharp(result).metadata();
  expect([width, height, exif, xmp, icc]).toEqual([1280, 1707, undefined, undefined, undefined]);
  expect(result.includes(SECRET)).toBe(false);
  const pixels = await sharp(result).resize(1, 4, { fit: "fill" }).raw().toBuffer();
  expect([pixels[0] > 200, pixels[11] > 200]).toEqual([true, true]);
});

test.each(["png", "webp", "gif", "avif"] as const)(
  "a %s keeps its transparency",
  async (format) => {
    const pixels = await sharp(await prepared(await drawing(format)))
      .raw()
      .toBuffer();
    expect([pixels[3], pixels[4 * (60 * 80 + 40) + 3]]).toEqual([0, 255]);
  },
);

test.each([
  ["gray", (of) => of.toColorspace("b-w").jpeg()],
  ["CMYK", (of) => of.toColorspace("cmyk").jpeg()],
  ["16-bit", (of) => of.toColorspace("rgb16").png()],
])("a %s picture keeps its brightness", async (_, save) => {
  const gray = sharp({ create: { width: 8, height: 8, channels: 3, background: "#808080" } });
  const [red] = await sharp(await prepared(await save(gray).toBuffer()))
    .raw()
    .toBuffer();
  expect(Math.abs(red - 128)).toBeLessThan(20);
});

test.each(["mp3", "m4a", "ogg", "opus", "webm", "wav"])("a %s loses its tags", async (format) => {
  const original = sound(`tagged.${format}`);
  expect(original.includes(SECRET)).toBe(true);
  const result = await prepared(original);
  expect(result.toString("latin1")).not.toMatch(/SECRET|48\.85|2024-05|loci/);
  expect(formatOf(result)).toBe(formatOf(original));
  expect(result.length).toBeGreaterThan(original.length - 500);
});

test("of a video, only the sound is taken", async () => {
  expect(sound("video.mp4").includes("avc1")).toBe(true);
  expect((await prepared(sound("video.mp4"))).toString("latin1")).not.toMatch(/avc1|SECRET|loci/);
});
