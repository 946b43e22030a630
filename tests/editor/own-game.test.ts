import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { playNight } from "../../src/bots/play.ts";
import { looksDrawn } from "../../src/editor/model/drawings.ts";
import { problemsWithFiles } from "../../src/editor/model/file-problems.ts";
import { placeFiles, setDetail, setFile, slotsOf } from "../../src/editor/model/file-slots.ts";
import { freeFileName, guessSlots, nameFromFile } from "../../src/editor/model/file-sorting.ts";
import { OFFICES, starterGame } from "../../src/editor/model/game-starters.ts";
import { read, sheetFrom } from "../../src/editor/model/sheet.ts";
import { FIRST_MAP } from "../../src/editor/model/starters.ts";
import { fileOf, folderOf } from "../../src/games/folder.ts";
import { filesNamedBy } from "../../src/map/own-files.ts";
import { fileUsers, readDraft, writeDraft } from "../../src/save/drafts.ts";

const STARTER = starterGame(OFFICES[0], "Test", "test");
const { plan } = sheetFrom(STARTER);
const photo = (name) => ({ name, kind: "picture" as const, drawing: false });
const drawing = (name) => ({ ...photo(name), drawing: true });
const sound = (name) => ({ name, kind: "sound" as const, drawing: false });
const edited = (text, ...changes) => changes.reduce((now, change) => change(sheetFrom(now)), text);

describe.each(OFFICES)("the starter with the $name", (office) => {
  const { map, diagnostics } = read(starterGame(office, 'A "title"', "game-1"));
  const wins = (night, bot) =>
    [1, 2, 3, 4, 5].filter((seed) => playNight(map!, { night, seed }, bot).outcome === "survived");

  it("has no problems", () => {
    expect(diagnostics).toEqual([]);
    expect(map).toMatchObject({ id: "game-1", name: 'A "title"' });
  });

  it.each([1, 2, 3, 4, 5])(
    "is won by the expert on night %i, and not by doing nothing",
    (night) => {
      expect(wins(night, "expert").length).toBeGreaterThanOrEqual(4);
      expect(wins(night, "idle")).toEqual([]);
    },
  );
});

describe("a file's place", () => {
  it.each([STARTER, FIRST_MAP])("can be filled and emptied, whichever it is", (text) => {
    for (const { key, kind } of slotsOf(sheetFrom(text).plan)) {
      const filled = setFile(sheetFrom(text), key, "x.webp");
      expect(read(filled).diagnostics, key).toEqual([]);
      expect(filesNamedBy(read(filled).map!), key).toMatchObject([{ file: "x.webp", kind }]);
      expect(filesNamedBy(read(setFile(sheetFrom(filled), key, undefined)).map!)).toEqual([]);
    }
  });

  it("keeps its spots and switches for a new picture, but not a point on the old one", () => {
    const key = "room big-room";
    const text = edited(
      STARTER,
      (sheet) => setFile(sheet, key, "a.webp"),
      (sheet) => setDetail(sheet, key, ["spots"], [{ at: [0.2, 0.9] }]),
      (sheet) => setDetail(sheet, key, ["focus"], [0, 0]),
      (sheet) => setDetail(sheet, key, ["grade"], false),
      (sheet) => setFile(sheet, key, "b.webp"),
    );
    expect(JSON.parse(text).rooms[3].picture).toEqual({
      file: "b.webp",
      spots: [{ at: [0.2, 0.9] }],
      grade: false,
    });
  });

  it("keeps the words of an ending that gains a picture", () => {
    const text = JSON.stringify({ ...JSON.parse(STARTER), ending: "You live." });
    expect(JSON.parse(setFile(sheetFrom(text), "ending", "a.webp")).ending).toEqual({
      text: "You live.",
      picture: "a.webp",
    });
  });

  it("names its room, and refuses one that has been deleted", () => {
    const placing = { key: "room big-room", file: "gym.webp", name: "Gym" };
    expect(JSON.parse(placeFiles(sheetFrom(STARTER), [placing])).rooms[3]).toMatchObject({
      name: "Gym",
      picture: "gym.webp",
    });
    expect(() => placeFiles(sheetFrom(FIRST_MAP), [placing])).toThrow("no longer in the map");
  });
});

describe("a heap of files", () => {
  it("of ten photos, two drawings and a memo fills the checklist", () => {
    const photos = Array.from({ length: 10 }, (_, at) => photo(`IMG_${2040 + at}.JPG`));
    const keys = guessSlots(plan, [drawing("1.png"), ...photos, drawing("2.png"), sound("a.m4a")]);
    expect(keys.slice(0, 2)).toEqual(["figure stalker", "office office"]);
    expect(new Set(keys.filter((key) => key?.startsWith("room "))).size).toBe(9);
    expect(keys.slice(-2)).toEqual(["figure drifter", "call 1"]);
  });

  it.each([
    [photo("Left Hall.JPG"), "room left-hall"],
    [photo("my_office.jpg"), "office office"],
    [photo("library.jpg"), "room back-room"],
    [photo("drifter.jpg"), "figure drifter"],
    [drawing("drifter-jumpscare.png"), "jumpscare drifter"],
    [photo("title.png"), "titlePicture"],
    [sound("call 3.mp3"), "call 3"],
    [sound("scream.wav"), "scream stalker"],
    [sound("title music.ogg"), "music"],
  ])("sends $name by its name", (arrival, key) => {
    expect(guessSlots(plan, [arrival])).toEqual([key]);
  });

  it.each(["janitor", "office", "classroom", "library", "west-hall", "east-hall"])(
    "tells whether %s.jpg is a drawing",
    async (name) => {
      const size = { width: 160, height: 160 };
      const small = sharp(`examples/night-school/${name}.jpg`).resize({ ...size, fit: "fill" });
      const data = await small.ensureAlpha().raw().toBuffer();
      expect(looksDrawn({ ...size, data })).toBe(name === "janitor");
    },
  );

  it("replaces nothing by chance, and leaves out what has no place", () => {
    const first = sheetFrom(setFile(sheetFrom(FIRST_MAP), "figure freddy", "img-1.webp")).plan;
    const keys = guessSlots(first, [drawing("IMG_1.png"), drawing("IMG_2.png")]);
    expect(keys).toEqual(["jumpscare freddy", null]);
  });

  it("gives names that people chose, and none that a camera did", () => {
    const names = ["salle_de_théâtre.jpg", "room 12.png", "IMG_2041.HEIC", "20240131_101500.jpg"];
    expect(names.map(nameFromFile)).toEqual(["Salle De Théâtre", "Room 12", undefined, undefined]);
  });

  it("gets file names that stay in the folder and never clash", () => {
    expect(freeFileName("..\\My Hall.JPG", "webp", ["My-Hall.WEBP"])).toBe("my-hall-2.webp");
    expect(freeFileName("💀.png", "webp", [])).toBe("file.webp");
  });
});

it("lists the files that are missing, damaged or of the wrong kind", () => {
  const text = edited(
    STARTER,
    (sheet) => setFile(sheet, "room back-room", "libary.jpg"),
    (sheet) => setFile(sheet, "room big-room", "torn.jpg"),
    (sheet) => setFile(sheet, "office office", "Library.JPG"),
    (sheet) => setFile(sheet, "music", "library.jpg"),
  );
  const folder = folderOf([
    ["library.jpg", fileOf(readFileSync("examples/night-school/library.jpg"))],
  ]);
  const lost = new Map([["torn.jpg", { cause: "it is damaged" }]]);
  const problems = problemsWithFiles(read(text), folder, lost);
  expect(problems.map(({ code, message }) => `${code}: ${message}`).toSorted()).toEqual(
    [
      'bad-file: The file "library.jpg" is not used: it is a picture, and a sound belongs here.',
      'bad-file: The file "torn.jpg" is not used: it is damaged.',
      expect.stringContaining('missing-file: The file "libary.jpg" is not used: there is no such'),
    ].map((each) => (typeof each === "string" ? expect.stringContaining(each) : each)),
  );
});

it("keeps a draft's files in use, even if a newer version wrote the draft", () => {
  const texts = new Map([["draft/new", '{"version":9,"files":[["a.webp","0000beef-7"]]}']]);
  const store = {
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    keys: () => [...texts.keys()],
  };
  const files = { "b.webp": "0000cafe-9" };
  writeDraft(store, { id: "a", name: "A", text: "{}", savedMs: 0, encoding: "utf-8", files });
  expect(readDraft(store, "a")?.files).toEqual(files);
  const keys = ["0000beef-7", "0000cafe-9", "0000dead-1"];
  expect(keys.map(fileUsers(store))).toEqual([true, true, false]);
});
