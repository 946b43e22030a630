import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { allJobs } from "../../assets/source/bake/jobs.ts";
import { PICTURES } from "../../assets/source/bake/places.ts";
import { mergedManifests } from "../../assets/source/bake/records.ts";
import { DECORS, DOORS, LOOKS, SCENES_OF } from "../../src/core/vocabulary.ts";
import type { Picture, Rect } from "../../src/art/art-types.ts";
import { BUILT_IN, pictureUrl } from "../../src/art/built-in.ts";
import { loadMap } from "../../src/map/load.ts";

const read = (file: string) => JSON.parse(readFileSync(join(PICTURES, file), "utf8"));
const { scenes, figures, offices, decors } = BUILT_IN;
const mapOf = (id: string) => loadMap(readFileSync(`rooms/${id}.json`)).map!;
const solidCast = (id: string) =>
  mapOf(id).animatronics.filter(({ behavior, asleep }) => behavior !== "phantom" && !asleep);

const SCREEN: Rect = { x: 0, y: 0, width: 1280, height: 720 };
const OVERSCAN: Rect = { ...SCREEN, y: -240, height: 1200 };
const bytes = (files: string[]) =>
  files.reduce((sum, file) => sum + statSync(join(PICTURES, file)).size, 0);

/** The size and transparency that a WebP file's header declares. */
function header(file: string) {
  const data = readFileSync(join(PICTURES, file));
  expect(data.toString("latin1", 8, 12), file).toBe("WEBP");
  return data.toString("latin1", 12, 16) === "VP8X"
    ? {
        width: data.readUIntLE(24, 3) + 1,
        height: data.readUIntLE(27, 3) + 1,
        alpha: (data[20]! & 16) > 0,
      }
    : {
        width: data.readUInt16LE(26) & 0x3fff,
        height: data.readUInt16LE(28) & 0x3fff,
        alpha: false,
      };
}

function overlap(a: Rect, b: Rect) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

function expectPicture(picture: Picture, frame: Rect) {
  const { width, height } = header(picture.file);
  expect(overlap(picture, frame), picture.file).toBe(picture.width * picture.height);
  expect(width, picture.file).toBeLessThanOrEqual(picture.width);
  expect(width / height, picture.file).toBeCloseTo(picture.width / picture.height, 1);
}

function expectCutout(picture: Picture, frame: Rect) {
  expectPicture(picture, frame);
  expect(header(picture.file).alpha, picture.file).toBe(true);
}

function filesIn(art: unknown): string[] {
  if (typeof art === "string") return art.endsWith(".webp") ? [art] : [];
  return typeof art === "object" && art ? Object.values(art).flatMap(filesIn) : [];
}

describe.each(DECORS)("the scenes of the %s", (decor) => {
  const names: readonly string[] = SCENES_OF[decor];

  test.each(names)("%s has a background, a thumbnail and spare spots", (name) => {
    expect(scenes[name].background).toMatchObject(SCREEN);
    expectPicture(scenes[name].background, SCREEN);
    expect(header(scenes[name].thumbnail!)).toMatchObject({ width: 192, height: 108 });
    expect(scenes[name].spares.length).toBeGreaterThanOrEqual(2);
  });

  test.each(names)("%s has a layer for each of its walkers, apart and over its spot", (name) => {
    const layers = scenes[name].layers!;
    const walkers = solidCast(decor).filter(({ behavior }) => behavior !== "sleeper");
    for (const { look } of walkers) expect(layers).toHaveProperty(look);
    for (const layer of Object.values(layers)) {
      expectCutout(layer, OVERSCAN);
      expect(layer.y, "the head is on the screen").toBeLessThan(400);
      expect(layer.spot.x).toBeGreaterThan(layer.x);
      expect(layer.spot.x).toBeLessThan(layer.x + layer.width);
    }
    const spots = Object.values(layers)
      .map(({ spot }) => spot.x)
      .toSorted((a, b) => a - b);
    for (const [index, x] of spots.slice(1).entries())
      expect(x - spots[index]!).toBeGreaterThan(110);
  });

  test("are all that its own map shows, and it shows five or more", () => {
    const map = mapOf(decor);
    const shown = map.rooms.filter(({ camera, audioOnly }) => camera !== null && !audioOnly);
    const used = new Set(shown.map(({ scene }) => scene));
    expect(map.decor).toBe(decor);
    expect(names).toEqual(expect.arrayContaining([...used]));
    expect(used.size).toBeGreaterThanOrEqual(5);
  });
});

test("the fox has four stages in the cove and a run", () => {
  const { stages, gone } = scenes.cove.lairs!.fox;
  const coveStages = [...stages, gone];
  const run = scenes["hall-left"].runs!.fox.frames;
  expect(scenes["hall-right"].runs).toEqual({ fox: { frames: run, mirrored: true } });
  expect(new Set(coveStages.map(({ file }) => file)).size).toBe(4);
  for (const stage of coveStages) expectPicture(stage, SCREEN);
  expect(run.length).toBeGreaterThanOrEqual(8);
  for (const stride of run) expectCutout(stride, SCREEN);
  expect(run.at(-1)!.height).toBeGreaterThan(2 * run[0]!.height);
});

describe.each(DECORS)("the office of the %s", (decor) => {
  const office = offices[decor];
  const frame = office.background;

  test("is wider than the screen, with a fan, a vent, a blackout and a dawn", () => {
    expect(frame.width).toBeGreaterThan(SCREEN.width);
    expect(office.fan.length).toBeGreaterThanOrEqual(3);
    const { vent, fan, blackout, blackoutFace } = office;
    for (const picture of [frame, vent, ...fan, blackout, blackoutFace])
      expectPicture(picture, frame);
    expectPicture(office.dawn, SCREEN);
  });

  test.each(DOORS)("the %s doorway has its light, slab, buttons and its cast", (door) => {
    const { lit, slab, visitors, doorButton, lightButton } = office.doorways[door];
    for (const picture of [lit, doorButton, lightButton]) expectPicture(picture, frame);
    expectCutout(slab, frame);
    for (const { look } of solidCast(decor)) expectCutout(visitors![look], lit);
    expect(overlap(doorButton, lightButton)).toBe(0);
  });

  test("weighs under 330 kB without its visitors", () => {
    const doorways = DOORS.map((door) => ({ ...office.doorways[door], visitors: null }));
    expect(bytes(filesIn([frame, office.vent, office.fan, doorways]))).toBeLessThan(330_000);
  });
});

test.each(LOOKS)("the %s has a jumpscare and a face", (look) => {
  expect(figures[look].jumpscare.length).toBeGreaterThanOrEqual(12);
  for (const picture of figures[look].jumpscare) expectPicture(picture, SCREEN);
  expect(header(figures[look].face!)).toMatchObject({ width: 128, height: 128 });
});

test("the tools' pictures are cutouts that weigh under 250 kB in all", () => {
  const { mask, shutter, box, terminal } = BUILT_IN.tools;
  const cutouts = [mask, shutter.curtain, shutter.frame, box.body, terminal.case];
  for (const { file } of cutouts) expect(header(file).alpha, file).toBe(true);
  for (const crank of box.cranks) expectCutout(crank, box.body);
  expect(bytes(filesIn(BUILT_IN.tools))).toBeLessThan(250_000);
});

test("no look borrows another's pictures", () => {
  for (const look of LOOKS) {
    const { face, standing, jumpscare } = figures[look];
    for (const file of [face, standing.file, jumpscare[0].file]) expect(file).toContain(look);
  }
});

test.each(["endoskeleton", "doll", "monk"])("the %s's jumpscare weighs under 400 kB", (look) => {
  expect(bytes(figures[look].jumpscare.map(({ file }) => file))).toBeLessThan(400_000);
});

test.each(DECORS)("the %s has a title with twitches", (decor) => {
  const { background, twitches } = decors![decor].title;
  expect(twitches.length).toBeGreaterThan(0);
  for (const picture of [background, ...twitches]) expectPicture(picture, SCREEN);
});

test("no two buildings share an office, a dawn, a title or an ending", () => {
  const own = DECORS.flatMap((decor) => [...new Set(filesIn([offices[decor], decors![decor]]))]);
  expect(new Set(own).size).toBe(own.length);
  const others = DECORS.filter((decor) => decor !== "pizzeria");
  for (const decor of others) expectPicture(decors![decor].ending!, SCREEN);
  expect(new Set(DECORS.map((decor) => JSON.stringify(mapOf(decor).ending))).size).toBe(5);
});

test("the manifests are what the bake last recorded", () => {
  const files = readdirSync(PICTURES).filter((file) => file.endsWith(".json"));
  expect(mergedManifests(allJobs())).toEqual(
    Object.fromEntries(files.map((file) => [file, read(file)])),
  );
});

test("every picture on disk is in a manifest", () => {
  const onDisk = readdirSync(PICTURES, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".webp"))
    .map((file) => file.replaceAll(sep, "/"));
  expect(new Set(onDisk)).toEqual(new Set(filesIn(BUILT_IN)));
  expect(onDisk.filter((file) => !pictureUrl(file))).toEqual([]);
});
