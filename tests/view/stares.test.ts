import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/art/baked.ts";
import { NightLog } from "../../src/night/log.ts";
import { Night } from "../../src/night/night.ts";
import { artFor } from "../../src/view/art/map-art.ts";
import type { Comfort } from "../../src/view/comfort.ts";
import { filesForView, firstFiles, laterFiles } from "../../src/view/shots/needs.ts";
import { type Draw, filesOf } from "../../src/view/shots/shot.ts";
import { Stares } from "../../src/view/shots/stares.ts";
import { building, composerFor, find, PIZZERIA, seen, view } from "./fake-art.ts";

const pizzeria = artFor(building({ nights: PIZZERIA.nights }), BUILT_IN);
const CORNER = pizzeria.doorRooms.left!;
const STARING = "poses/rabbit-staring.webp";
const SEEDS = Array.from({ length: 400 }, (_, seed) => seed);

/** Bonnie came at 10 s, and the player has watched since 20 s. */
function visited(seed: number, night = 6, room = CORNER) {
  const log = new NightLog();
  log.events.push({ t: 10, type: "moved", who: "bonnie", from: "stage", to: room });
  log.noteUses([{ tool: "monitor", on: room }], 20);
  return { setup: { seed, night }, log };
}

const watching = (seconds: number, camera = CORNER) => ({
  monitor: true,
  camera,
  seconds,
  seen: seen("bonnie"),
});
const isDue = (seed: number, seconds: number, night = 6, room = CORNER) =>
  new Stares(pizzeria, visited(seed, night, room)).due(view(watching(seconds, room))).length > 0;
const TURNING_SEED = SEEDS.find((seed) => !isDue(seed, 20.5) && isDue(seed, 23))!;
const stares = (shot: Draw[]) => filesOf(shot).includes(STARING);

function watcher(comfort: Partial<Comfort> = {}, has?: (file: string) => boolean) {
  const played = composerFor(comfort, pizzeria, has);
  played.composer.followNight(visited(TURNING_SEED));
  expect(stares(played.hold(watching(20.5), 2000))).toBe(false);
  return played;
}

test("stares are rare on the first night and common by the sixth", () => {
  const [first, third, sixth] = [1, 3, 6].map(
    (night) => SEEDS.filter((seed) => isDue(seed, 30, night)).length / SEEDS.length,
  );
  expect(first).toBeGreaterThan(0.08);
  expect(first).toBeLessThan(0.22);
  expect(third).toBeGreaterThan(first + 0.1);
  expect(sixth).toBeGreaterThan(third + 0.1);
  expect(sixth).toBeLessThan(0.75);
});

test("most come only after the player has seen the usual pose", () => {
  const [atOnce, later] = [20.5, 23].map((at) => SEEDS.filter((seed) => isDue(seed, at)).length);
  expect(atOnce).toBeGreaterThan(0);
  expect(atOnce).toBeLessThan(later / 2);
});

test("only the rooms nearest the office have them, even where those by the doors have no camera", () => {
  const near = (art: typeof pizzeria) =>
    [...art.settings].flatMap(([id, room]) => (room.nearOffice ? [id] : []));
  const byDoors = Object.values(pizzeria.doorRooms);
  expect(near(pizzeria).toSorted()).toEqual([...byDoors, "east-hall", "west-hall"].toSorted());
  expect(SEEDS.some((seed) => isDue(seed, 30, 6, "stage"))).toBe(false);
  const rooms = PIZZERIA.rooms.map((room: any) =>
    byDoors.includes(room.id) ? { ...room, camera: false } : room,
  );
  expect(near(artFor(building({ rooms }), BUILT_IN))).toContain("dining");
});

test.each([{ stage: 0 }, { wound: 0 }, { running: true }, { phantom: true }] as const)(
  "a sighting with %j keeps its own picture",
  (how) => {
    const company = [{ who: "bonnie", room: CORNER, ...how }];
    expect(
      new Stares(pizzeria, visited(TURNING_SEED)).due(view({ ...watching(30), seen: company })),
    ).toEqual([]);
  },
);

test("a night picked up at any moment shows the same stares, and has the same hash", () => {
  let found = 0;
  for (const seed of [1, 2, 3]) {
    const log = new NightLog();
    const [night, unwatched] = [log, undefined].map(
      (each) => new Night(pizzeria.map, { night: 6, seed }, { log: each }),
    );
    const following = new Stares(pizzeria, { setup: night.setup, log });
    for (let tick = 0; !night.outcome; tick++) {
      for (const each of [night, unwatched]) {
        if (tick % 90 === 0) each.send({ type: "camera", room: tick % 180 ? CORNER : "west-hall" });
        if (tick % 30 === 0) each.send({ type: "monitor", up: tick % 60 === 0 });
        each.tick();
      }
      const due = following.due(night.view());
      found += due.length;
      if (tick % 7 === 0)
        expect(new Stares(pizzeria, { setup: night.setup, log }).due(night.view())).toEqual(due);
    }
    expect(night.hash()).toBe(unwatched.hash());
  }
  expect(found).toBeGreaterThan(0);
});

test("on a watched camera the face comes behind one burst of static, and stays", () => {
  const frames = watcher().film(watching(23), 3000);
  const snow = frames.map((shot) => find(shot, "snow")?.alpha ?? 0);
  expect(frames.every(stares)).toBe(true);
  expect(snow[0]).toBeGreaterThan(0.8);
  expect(Math.max(...snow.slice(15))).toBe(0);
});

test("it waits while the flash budget is spent", () => {
  const { composer, film } = watcher();
  film({ ...watching(21), camera: "stage" }, 120);
  film(watching(21), 120);
  const frames = film(watching(23), 2000).map(stares);
  expect(frames.indexOf(true)).toBeGreaterThan(30);
  expect(composer.unseen).toBe(0);
});

test.each([{ noFlashes: true }, { lessMotion: true }])(
  "with %j it waits for the next look",
  (comfort) => {
    const { film, hold } = watcher(comfort);
    expect(film(watching(23)).some(stares)).toBe(false);
    hold({ seconds: 24 });
    expect(stares(hold(watching(25)))).toBe(true);
  },
);

test("with gentle jumpscares nobody comes up to the lens", () => {
  const { film } = watcher({ gentleScares: true });
  expect(
    [watching(23), { seconds: 24 }, watching(25)].flatMap((each) => film(each)).some(stares),
  ).toBe(false);
});

test("nothing waits for its picture: until that has loaded, the usual pose shows", () => {
  const shot = watcher({}, (file) => file !== STARING).hold(watching(23));
  expect(filesOf(shot)).toContain("corner-left/rabbit.webp");
  expect([
    ...firstFiles(pizzeria),
    ...filesForView(pizzeria, view(watching(23)), new Set()),
  ]).not.toContain(STARING);
  expect(firstFiles(pizzeria).filter((file) => file.startsWith("poses/"))).toEqual([]);
  expect(laterFiles(pizzeria)).toContain(STARING);
});
