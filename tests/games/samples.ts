/** A small game with its own files, as a phone and a recorder leave them. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sharp from "sharp";

export const SECRET = "SECRET";

/** Upright it is red above and blue below. It is stored on its side, with a location. */
export async function phonePhoto(width = 300, height = 400) {
  const top = { width: height / 2, height: width, channels: 3, background: "#e02020" } as const;
  return sharp({ create: { ...top, width: height, background: "#2020e0" } })
    .composite([{ input: { create: top }, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Artist: `${SECRET}-artist` },
      IFD3: { GPSLatitudeRef: "N", GPSLatitude: "48/1 51/1 27/1" },
    })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${SECRET}-place</x:xmpmeta>`)
    .jpeg()
    .toBuffer();
}

export function drawing(format: "png" | "webp" | "gif" | "avif" = "png") {
  const body = { width: 40, height: 100, channels: 4, background: "#30c030" } as const;
  return sharp({ create: body })
    .extend({ top: 10, bottom: 10, left: 20, right: 20, background: "#00000000" })
    .toFormat(format)
    .toBuffer();
}

export const sound = (name: string) => readFileSync(`tests/fixtures/sounds/${name}`);

/** The janitor never moves, so each short night is won by waiting. */
export function school(more: object = {}, hall: unknown = "hall.jpg") {
  return {
    name: "Night School",
    rules: { hourSeconds: 10 },
    music: "music.mp3",
    rooms: [{ id: "gym" }, { id: "hall", picture: hall }, { id: "office", picture: "office.jpg" }],
    links: [
      { from: "gym", to: "hall" },
      { from: "hall", to: "office", door: "left" },
    ],
    animatronics: [{ id: "janitor", start: "gym", behavior: "wanderer", picture: "janitor.png" }],
    nights: [{ levels: { janitor: 0 } }, { levels: { janitor: 0 } }],
    ...more,
  };
}

export const textOf = (map: object) => Buffer.from(JSON.stringify(map, null, 2));

const photo = await phonePhoto();

export const FILES: Record<string, Uint8Array> = {
  "hall.jpg": photo,
  "office.jpg": photo,
  "janitor.png": await drawing(),
  "music.mp3": sound("tagged.mp3"),
};

export function writeGame(folder: string, map: object = school(), files = FILES) {
  for (const [path, bytes] of Object.entries({ "school.json": textOf(map), ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}
