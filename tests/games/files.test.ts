import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { gameOf, openFiles, openZip } from "../../src/games/game.ts";
import { inspect } from "../../src/games/formats.ts";
import { loadGame } from "../../src/games/load-game.ts";
import { writeZip } from "../../src/games/write-zip.ts";
import { crc32 } from "../../src/games/crc.ts";
import { drawing, FILES, school, sound, textOf } from "./samples.ts";

const photo = FILES["hall.jpg"];
const bytes = (text: string) => Buffer.from(text, "latin1");

function problemsWith(hall: string, files: Record<string, Uint8Array> = {}) {
  const game = gameOf("a.json", textOf(school({}, hall)), Object.entries({ ...FILES, ...files }));
  return loadGame(game).diagnostics.filter(({ code }) => code.endsWith("-file"));
}

function zipOf(files: Record<string, Uint8Array> = {}, top = "") {
  const all = Object.entries({ "school.json": textOf(school()), ...FILES, ...files });
  return Buffer.from(zipSync(Object.fromEntries(all.map(([path, of]) => [top + path, of]))));
}

/** Where the zip's directory describes this file. */
const entryAt = (zip: Buffer, name: string) => zip.lastIndexOf(name) - 46;

test.each([
  ["Art/Main Hall.JPG", "art/main hall.jpg"],
  ["art\\hall.jpg", "art/hall.jpg"],
  ["./art//hall.jpg", "art\\hall.jpg"],
  ["caf\u00e9.jpg", "CAFE\u0301.jpg"],
  ["cafe\u0301.jpg", "caf\u00e9.jpg"],
  ["a..b #1 100%.png", "a..b #1 100%.png"],
  ["__proto__/constructor", "__proto__/constructor"],
])("%j finds the file %j", (written, stored) => {
  expect(problemsWith(written, { [stored]: photo })).toEqual([]);
});

test("of two names that differ only in case, the exact one is taken", () => {
  expect(problemsWith("b.jpg", { "B.jpg": bytes("no"), "b.jpg": photo })).toEqual([]);
});

test.each([
  ["hal.jpg", "hall.jpg"],
  ["hall.png", "hall.jpg"],
  ["library.jpg", "photos/Library.jpeg"],
])("a missing %s is a warning on its line, with the nearest name", (written, nearest) => {
  const line = String(textOf(school({}, written)))
    .split("\n")
    .findIndex((text) => text.includes(written));
  expect(problemsWith(written, { "photos/Library.jpeg": photo })).toMatchObject([
    {
      code: "missing-file",
      severity: "warning",
      line: line + 1,
      hint: `Did you mean "${nearest}"?`,
    },
  ]);
});

test.each([
  "../hall.jpg",
  "art\\..\\..\\hall.jpg",
  "/hall.jpg",
  "C:\\hall.jpg",
  "\\\\host\\hall.jpg",
  "https://example.invalid/hall.jpg",
  "data:image/png;base64,AAAA",
])("%s is an error", (written) => {
  expect(problemsWith(written)).toMatchObject([{ code: "outside-file", severity: "error" }]);
});

function pngClaiming(width: number, height: number) {
  const png = Buffer.from(FILES["janitor.png"]);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test.each([
  [/empty/, bytes("")],
  [/SVG/, bytes('<?xml version="1.0"?><svg onload="alert(1)">')],
  [/web page/, bytes("<!DOCTYPE html><script>")],
  [/HEIC.*Convert it to JPEG/, bytes("\0\0\0\x18ftypheic\0\0\0\0mif1heic")],
  [/a recording, and a picture belongs/, sound("tagged.mp3")],
  [/not a picture/, bytes("hello")],
  [/cut off/, photo.subarray(0, -40)],
  [/900 megapixels.*limit of 50/, pngClaiming(30_000, 30_000)],
])("a bad file is told by its content: %s", (cause, content) => {
  expect(problemsWith("x.jpg", { "x.jpg": content })).toMatchObject([
    { code: "bad-file", severity: "warning", message: expect.stringMatching(cause) },
  ]);
});

test("a phone's 50 megapixels pass, and so does a photo with a video after it", () => {
  expect(inspect(pngClaiming(8192, 6144), "picture")).toEqual({ format: "png" });
  const moving = Buffer.concat([photo, sound("video.mp4")]);
  expect(inspect(moving, "picture")).toEqual({ format: "jpg" });
});

test.each(["png", "webp", "gif", "avif"] as const)(
  "a %s passes until it is cut",
  async (format) => {
    const whole = await drawing(format);
    expect(inspect(whole, "picture")).toEqual({ format });
    expect(inspect(whole.subarray(0, -20), "picture")).toHaveProperty("cause");
  },
);

test.each(["mp3", "m4a", "ogg", "webm", "wav"])(
  "a %s passes, but not its header alone",
  (format) => {
    expect(inspect(sound(`tagged.${format}`), "sound")).toEqual({ format });
    expect(inspect(sound(`tagged.${format}`).subarray(0, 40), "sound")).toHaveProperty("cause");
  },
);

test("a zip with a folder on top, litter and a tape is the same game", () => {
  const litter = {
    "Thumbs.db": bytes("x"),
    "__MACOSX/._school.json": bytes("x"),
    "._school.json": bytes("x"),
    "a-tape.json": bytes('{"tape": 1}'),
  };
  for (const top of ["", "My School/", "a\\b\\"]) {
    const { map, files } = loadGame(openZip(zipOf(litter, top)));
    expect(map?.name).toBe("Night School");
    expect(files.map(({ path }) => path).sort()).toEqual(Object.keys(FILES).sort());
  }
});

test.each([
  ["Windows' code page", "caf\x82.jpg"],
  ["unmarked UTF-8", "cafe\xcc\x81.jpg"],
])("a zip's names are read in %s", (_, stored) => {
  const stand = "x".repeat(stored.length);
  const zip = zipOf({ "school.json": textOf(school({}, "café.jpg")), [stand]: photo });
  zip.write(stored, zip.lastIndexOf(stand), "latin1");
  expect(loadGame(openZip(zip)).files.map(({ path }) => path.normalize())).toContain("café.jpg");
});

test("a game comes back from its zip, which is the same each time", () => {
  const files = Object.entries({ "école.json": textOf(school()), ...FILES });
  const game = openZip(writeZip(files));
  expect(game.mapPath).toBe("école.json");
  for (const { path, bytes } of loadGame(game).files) {
    expect(Buffer.compare(bytes, FILES[path])).toBe(0);
  }
  expect(writeZip(files)).toEqual(writeZip(files));
});

test("of several maps, the one named after the zip is taken, or else they are listed", () => {
  const zip = zipOf({ "old.json": textOf(school()) });
  expect(openZip(zip, "School.zip").mapPath).toBe("school.json");
  expect(() => openZip(zip, "x.zip")).toThrow(/"old.json" and "school.json"/);
  expect(() => openZip(zipSync(FILES))).toThrow(/no map/);
});

test("a zip is refused by its directory alone", () => {
  const many = (count: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.txt`, bytes("")]));
  expect(openZip(zipOf(many(495))).mapPath).toBe("school.json");
  expect(() => openZip(zipOf(many(496)))).toThrow(/limit of 500 files/);
  expect(() => openZip(zipOf({ "../up.jpg": photo }))).toThrow(/"..\/up.jpg", which is outside/);
  expect(() => openZip(zipOf().subarray(0, -30))).toThrow(/cut off/);
  const large = zipOf();
  large.writeUInt32LE(201 * 2 ** 20, entryAt(large, "hall.jpg") + 24);
  expect(() => openZip(large)).toThrow(/limit of 200 MB/);
});

test.each([
  ["lies about a size", 24, 1000, "limit", /lies about the size of "hall.jpg"/],
  ["holds a link", 38, 0xa1ff0000, "outside-file", /symbolic link/],
  ["is damaged in one file", 16, 1, "bad-file", /part of the zip is damaged/],
  ["has a password", 8, 0x80001, "bad-file", /password/],
])("a zip that %s says so", (_, offset, value, code, message) => {
  const zip = zipOf({ "hall.jpg": Buffer.concat([photo, Buffer.alloc(2e6)]) });
  zip.writeUInt32LE(value, entryAt(zip, "hall.jpg") + offset);
  expect(loadGame(openZip(zip)).diagnostics).toContainEqual(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test("a dropped folder opens, and one past the limit is not read", async () => {
  const dropped = Object.entries({ "school.json": textOf(school()), ...FILES }).map(
    ([path, of]) => ({ path: `top/${path}`, size: of.length, read: async () => of }),
  );
  expect(loadGame(await openFiles(dropped)).files).toHaveLength(4);
  const film = { path: "film.mp4", size: 3e8, read: () => Promise.reject(new Error("read")) };
  await expect(openFiles([film, ...dropped])).rejects.toThrow(/limit of 200 MB/);
});
