import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/art/built-in.ts";
import { servedFiles } from "../../src/art/game-files.ts";
import { extended } from "../../src/art/manifest.ts";
import { playNight } from "../../src/bots/play.ts";
import { DOORS } from "../../src/core/vocabulary.ts";
import { loadMap } from "../../src/map/load.ts";
import { filesNamedBy } from "../../src/map/own-files.ts";
import { entranceOf, framing, officeWidth, SCREEN } from "../../src/own/layout.ts";
import { ownManifestOf } from "../../src/own/manifest/manifest.ts";
import { artFor } from "../../src/view/art/map-art.ts";
import { firstFiles, laterFiles } from "../../src/view/shots/needs.ts";
import { placeFigures } from "../../src/view/shots/placement.ts";
import { filesOf } from "../../src/view/shots/shot.ts";
import { school, SCHOOL_FOLDER, schoolFile } from "./school.ts";

const nameOf = ({ make, from }) => `${make} ${from?.file ?? ""}`.trim();

function dressed(map = school(), bad: string[] = []) {
  const manifest = ownManifestOf({
    map,
    builtIn: BUILT_IN,
    bad: new Set(bad),
    officeWidth: 1600,
    nameOf,
  });
  const art = artFor(map, extended(BUILT_IN, manifest));
  const watch = (room: string, ...seen: object[]) =>
    placeFigures(
      art,
      art.settings.get(room)!,
      seen.map((each) => ({ room, ...each })),
      0,
    ).still;
  return { manifest, art, watch };
}

test("the example names exactly the files in its folder, and the expert wins its nights", () => {
  const map = school();
  const named = new Set(filesNamedBy(map).map(({ file }) => file));
  expect([...named, "night-school.json"].sort()).toEqual(readdirSync(SCHOOL_FOLDER).sort());
  for (const night of [1, 2, 3])
    expect(playNight(map, { night, seed: 1 }, "expert").outcome).toBe("survived");
});

test("a night waits for one photo, and a whole game of its own needs no built-in picture", () => {
  const { art } = dressed();
  expect(new Set(firstFiles(art).flatMap((name) => name.split(" ").slice(1)))).toEqual(
    new Set(["office.jpg"]),
  );
  expect([...firstFiles(art), ...laterFiles(art)].filter((name) => name.endsWith(".webp"))).toEqual(
    [],
  );
});

test("a figure stands on the maker's spot, at its height, under the room's veil", () => {
  const draws = dressed().watch("classroom", { who: "janitor" });
  expect(filesOf(draws)).toEqual([
    "room classroom.jpg",
    "standing janitor.jpg",
    "veil classroom.jpg",
  ]);
  const { x, y, width, height } = draws[1];
  expect(x + width / 2).toBeCloseTo(0.4 * 1280);
  expect(y + (height * 700) / 780).toBeCloseTo(0.9 * 720);
  expect((height * 680) / 780).toBeCloseTo(0.74 * 720);
});

test("a spot that is kept for one is not taken by another", () => {
  const { watch } = dressed(
    school((file) => (file.rooms[0].picture.spots = [{ at: [0.8, 0.9], for: "hoot" }])),
  );
  const across = (who: string) =>
    watch("classroom", { who }).map(({ x, width }) => (x + width / 2) / 1280)[1];
  expect([across("hoot"), across("janitor")]).toEqual([expect.closeTo(0.8), expect.closeTo(0.47)]);
});

test("a figure has other pictures for a room, built in or not, and for a runner's stages", () => {
  const map = school((file) => {
    delete file.rooms[2].picture;
    file.animatronics[0].picture = {
      file: "janitor.jpg",
      rooms: { library: "a.png", "west-hall": "b.png" },
    };
    Object.assign(file.animatronics[1], {
      behavior: "runner",
      picture: { file: "mascot.png", stages: ["0.png", "1.png"] },
    });
  });
  const { watch, art } = dressed(map);
  expect(filesOf(watch("library", { who: "janitor" }))).toContain("standing a.png");
  expect(filesOf(watch("west-hall", { who: "janitor" }))).toEqual([
    expect.stringMatching(/webp$/),
    "standing b.png",
  ]);
  const last = art.figures.get("hoot")!.stages! - 1;
  expect([0, last].map((stage) => filesOf(watch("library", { who: "hoot", stage }))[1])).toEqual([
    "standing 0.png",
    "standing 1.png",
  ]);
  expect(laterFiles(art)).toEqual(expect.arrayContaining(["standing 0.png", "standing a.png"]));
});

test("whichever files are bad, the built-in art stands in and none of them is asked for", () => {
  const map = school((file) => Object.assign(file.animatronics[0], { jumpscare: "teeth.png" }));
  const pictures = [
    ...new Set(filesNamedBy(map).flatMap(({ kind, file }) => (kind === "picture" ? file : []))),
  ];
  const property = fc.property(fc.subarray(pictures), (bad) => {
    const { art, manifest } = dressed(map, bad);
    const asked = [
      ...firstFiles(art),
      ...laterFiles(art),
      manifest.title?.background.file ?? "",
      ...Object.values(manifest.endings!).map(({ file }) => file),
    ];
    expect(asked.filter((name) => bad.some((file) => name.endsWith(file)))).toEqual([]);
    expect(art.settings.get("library")!.scene.background.file.endsWith(".webp")).toBe(
      bad.includes("library.jpg"),
    );
    expect(art.office.background.file.endsWith(".webp")).toBe(bad.includes("office.jpg"));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the title shows its picture, or else a figure, or else a room", () => {
  const titleOf = (change, bad?) => dressed(school(change), bad).manifest.title?.background.file;
  expect(titleOf((file) => (file.titlePicture = "gate.jpg"))).toBe("title gate.jpg");
  expect(titleOf(() => {})).toBe("portrait janitor.jpg");
  expect(titleOf(() => {}, ["janitor.jpg", "mascot.png"])).toBe("title classroom.jpg");
});

test("a picture of any shape fills the height, keeps its proportions and shows most of itself", () => {
  const [side, fraction] = [
    fc.integer({ min: 1, max: 9000 }),
    fc.double({ min: 0, max: 1, noNaN: true }),
  ];
  const property = fc.property(side, side, fraction, fraction, (width, height, x, y) => {
    const laid = framing({ width, height }, SCREEN, [x, y]);
    expect(laid.width / laid.height).toBeCloseTo(width / height);
    expect(laid.y).toBeLessThanOrEqual(0);
    expect(laid.y + laid.height).toBeGreaterThan(719.99);
    expect(720 / laid.height).toBeGreaterThan(0.57);
    if (width / height > 1.04) expect(laid.x <= 1e-6 && laid.x + laid.width > 1279.99).toBe(true);
  });
  fc.assert(property, { seed: 1 });
  expect(
    [
      [3, 4],
      [3, 1],
      [9, 1],
    ].map(([width, height]) => officeWidth({ width, height })),
  ).toEqual([1600, 2160, 2560]);
});

test("wherever an entrance is put, it and its buttons are on the picture", () => {
  const fraction = (min: number) => fc.double({ min, max: 1, noNaN: true });
  const given = fc.record({
    at: fc.tuple(fraction(0), fraction(0)),
    size: fc.tuple(fraction(0.03), fraction(0.03)),
  });
  const property = fc.property(fc.constantFrom(...DOORS), given, (door, entrance) => {
    const { opening, doorButton, lightButton } = entranceOf(
      door,
      { width: 1600, height: 720 },
      entrance,
    );
    for (const { x, y, width, height } of [opening, doorButton, lightButton]) {
      expect(x >= 0 && y >= 0 && x + width <= 1601 && y + height <= 721).toBe(true);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each(["../a.png", "b\\..\\..\\a.png", "/a.png", "C:\\a.png", "blob:a"])(
  "%s is refused before any request",
  async (path) => {
    await expect(servedFiles("./rooms/").read(path)).rejects.toThrow(
      "it is outside the game's folder",
    );
  },
);

test("a trigger may name files, which change no hash, and its night plays without them", () => {
  const telling = (deed: object) =>
    school((file) => (file.triggers = [{ when: {}, then: [deed, { picture: "fox" }] }]));
  const ending = { title: "Out", text: "You left." };
  const map = telling({
    picture: "note.png",
    sound: "bell.mp3",
    ending: { ...ending, picture: "out.jpg" },
  });
  const named = filesNamedBy(map).filter(({ path }) => path[0] === "triggers");
  expect(named.map(({ kind, file }) => `${kind} ${file}`)).toEqual([
    "picture note.png",
    "sound bell.mp3",
    "picture out.jpg",
  ]);
  const { art, manifest } = dressed(map);
  expect(art.glimpses.get("note.png")?.file).toBe("glimpse note.png");
  expect(Object.keys(manifest.endings!)).toEqual(["out.jpg", "classroom.jpg"]);
  expect([...artFor(map, BUILT_IN).glimpses.keys()]).toEqual(["fox"]);
  const [dressedHash, bareHash] = [map, telling({ ending })].map((each) =>
    playNight(each, { night: 1, seed: 1 }, "expert").hash(),
  );
  expect(dressedHash).toBe(bareHash);
});

test("a mistyped name in a trigger is not taken for a file", () => {
  const triggers = [{ when: {}, then: [{ picture: "rabit" }] }];
  const [problem] = loadMap(JSON.stringify({ ...schoolFile(), triggers })).diagnostics;
  expect(problem.hint).toBe('Did you mean "rabbit"?');
});
