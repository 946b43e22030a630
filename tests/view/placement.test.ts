/** Every built-in scene, in every crop and mirror, with the pictures as they were baked. */
import { describe, expect, test } from "vitest";
import type { Rect } from "../../src/art/art-types.ts";
import { BUILT_IN } from "../../src/art/baked.ts";
import { extended, type Manifest } from "../../src/art/manifest.ts";
import { LOOKS, type Scene, SCENES } from "../../src/core/vocabulary.ts";
import type { Sighting } from "../../src/night/player-view.ts";
import { artFor, type RoomArt } from "../../src/view/art/map-art.ts";
import { castOf } from "../../src/view/paint/lit.ts";
import { clash, FACE_LOST } from "../../src/view/shots/bodies.ts";
import {
  framed,
  onScreen,
  panRange,
  PLATE,
  shareIn,
  USUAL_PLAN,
} from "../../src/view/shots/framing.ts";
import { filesForView } from "../../src/view/shots/needs.ts";
import { placeFigures, type Staging } from "../../src/view/shots/placement.ts";
import { visitorAt } from "../../src/view/shots/poses.ts";
import { type Draw, filesOf } from "../../src/view/shots/shot.ts";
import { building, composerFor, seen, view } from "./fake-art.ts";

/** The largest plan on a desktop, a tablet, and a phone of 667 × 375 held sideways. */
const PLANS: Record<string, Rect> = {
  desktop: USUAL_PLAN,
  tablet: { x: 812, y: 330, width: 435, height: 576 },
  phone: { x: 785, y: 199, width: 476, height: 432 },
};
/** Enough rooms for each crop to come both plain and mirrored. */
const ROOMS = ["a", "b", "c", "d", "e", "f"];

function dressed(scene: Scene, manifest: Manifest = BUILT_IN) {
  const cast = (suffix: string, behavior: string) =>
    LOOKS.map((look) => ({ id: look + suffix, look, start: "z", behavior }));
  const map = building({
    rooms: [...ROOMS.map((id) => ({ id, scene })), { id: "z", camera: false }, { id: "office" }],
    links: [...ROOMS.map((to) => ({ from: "z", to })), { from: "a", to: "office", door: "left" }],
    animatronics: [...cast("", "wanderer"), ...cast("-runner", "runner")],
    challenges: [],
    triggers: [],
  });
  const art = artFor(map, manifest);
  const place = (room: RoomArt, company: Sighting[], staging?: Staging) =>
    placeFigures(art, room, company, 0, staging);
  return { art, rooms: [...art.settings.values()], place };
}

function underPlan(parts: Rect[], room: RoomArt, plan: Rect) {
  const pans = panRange(parts, room, plan);
  return parts.filter((part) => pans.some((pan) => shareIn(onScreen(part, room, pan), plan) > 0));
}

const partsOf = ({ bodies }: ReturnType<typeof placeFigures>) =>
  bodies.flatMap(({ head, chest }) => [head, chest]);
const atStage = (look: string, stage: number) => [{ who: `${look}-runner`, room: "a", stage }];
const drawOf = (draws: Draw[], file: string) => draws.find((draw) => filesOf([draw])[0] === file)!;

describe.each(SCENES)("in the scene %s", (scene) => {
  const { art, rooms, place } = dressed(scene);
  const { layers = {}, lettered, light } = BUILT_IN.scenes[scene];
  const cast = Object.keys(layers);

  test.each(Object.keys(PLANS))("the plan on a %s covers no visitor's head or chest", (device) => {
    const plan = PLANS[device];
    for (const room of rooms) {
      for (const look of LOOKS) {
        const placed = place(room, seen(look), { plan });
        expect(placed.unseen).toBe(0);
        expect(underPlan(partsOf(placed), room, plan), `${look}, repeat ${room.repeat}`).toEqual(
          [],
        );
      }
    }
  });

  test("any two are both in plain sight, and so is a runner at its last stage", () => {
    const pairs = LOOKS.flatMap((one, index) =>
      LOOKS.slice(0, index).map((other) => seen(one, other)),
    );
    for (const room of rooms) {
      for (const company of [...pairs, ...LOOKS.map((look) => atStage(look, 2))]) {
        const placed = place(room, company);
        const who = `${company.map((each) => each.who).join()}, repeat ${room.repeat}`;
        const [one, other] = placed.bodies;
        expect(placed.unseen, who).toBe(0);
        expect(underPlan(partsOf(placed), room, USUAL_PLAN), who).toEqual([]);
        if (other) expect(clash(one, other), who).toBeLessThan(0.5);
      }
    }
  });

  test("four of its cast show at once, clear of the plan, also when it is used twice", () => {
    for (const room of rooms.slice(0, 2)) {
      const placed = place(room, seen(...cast.slice(0, 4)));
      expect(placed.unseen).toBe(0);
      expect(underPlan(partsOf(placed), room, USUAL_PLAN)).toEqual([]);
    }
  });

  test("in a crowd, whoever would be hidden is counted instead, and every picture is waited for", () => {
    const company = seen(...art.figures.keys());
    const { bodies, unseen, still } = place(rooms[0], company);
    expect(bodies.length + unseen).toBe(company.length);
    expect(bodies.length).toBeGreaterThanOrEqual(4);
    bodies.forEach((body, index) => {
      for (const other of bodies.slice(0, index))
        expect(clash(body, other)).toBeLessThan(FACE_LOST);
    });
    const awaited = filesForView(
      art,
      view({ monitor: true, camera: "a", seen: company }),
      new Set(),
    );
    expect(awaited).toEqual(expect.arrayContaining(filesOf(still)));
  });

  test("a layer shows only on its own mark, and everyone else is whole and in the scene's light", () => {
    for (const look of LOOKS) {
      const [, ...figures] = place(rooms[0], seen(look, `${look}-runner`)).still;
      const glooms = figures.splice(0, BUILT_IN.scenes[scene].gloom ? 2 : 0);
      for (const { source } of glooms) expect(source).toMatchObject({ sketch: { name: "gloom" } });
      const layer = layers[look];
      expect(figures).toHaveLength(2);
      for (const draw of figures) {
        if (filesOf([draw])[0] === layer?.file)
          expect([draw.x, draw.y]).toEqual([layer.x, layer.y]);
        else {
          const file = expect.stringMatching(/^poses\/.*-(standing|crawling)/);
          expect(draw.source).toMatchObject({ file, finish: { name: `lit ${light}` } });
        }
      }
    }
  });

  test("anyone alone can stare, and nobody who stares hides another's head", () => {
    for (const room of rooms.slice(0, 2)) {
      for (const staring of LOOKS) {
        for (const plan of Object.values(PLANS)) {
          expect(place(room, seen(staring), { staring, plan }).stares).toBe(true);
        }
        const others = cast.filter((look) => look !== staring);
        for (const company of [others.slice(0, 1), others.slice(-1), others]) {
          const { stares, still, bodies, unseen } = place(room, seen(staring, ...company), {
            staring,
          });
          if (!stares) continue;
          const face = drawOf(still, BUILT_IN.figures[staring].staring!.file);
          expect(unseen).toBe(0);
          expect(bodies.slice(1).map(({ head }) => shareIn(head, face))).toEqual(
            company.map(() => 0),
          );
        }
      }
    }
  });

  test("no two repeats are alike, and lettering is never mirrored", () => {
    const shown = rooms.map((room) => framed(place(room, []).still[0], room));
    expect(new Set(shown.map((draw) => JSON.stringify(draw))).size).toBe(ROOMS.length);
    expect(lettered && shown.some(({ mirrored }) => mirrored)).toBe(false);
    for (const draw of shown) expect(shareIn({ x: 0, y: 0, ...PLATE }, draw)).toBeCloseTo(1);
  });
});

test("the pizzeria's cast keep their own layers when they are all in one room", () => {
  for (const scene of ["stage", "dining", "kitchen", "backstage", "restrooms", "cove"] as const) {
    const { rooms, place } = dressed(scene);
    const { layers } = BUILT_IN.scenes[scene];
    const files = filesOf(place(rooms[0], seen(...Object.keys(layers!))).still);
    expect(files).toEqual(expect.arrayContaining(Object.values(layers!).map(({ file }) => file)));
  }
});

test("a scene with no lettering is mirrored in every other room, unless its spots are all at the left", () => {
  const mirrors = (scene: Scene) =>
    dressed(scene)
      .rooms.slice(0, 3)
      .map(({ mirrored }) => mirrored);
  expect(mirrors("aisle")).toEqual([false, true, false]);
  const { aisle } = BUILT_IN.scenes;
  const spares = [150, 250, 350].map((x) => ({ ...aisle.spares[0], x }));
  const scenes = { ...BUILT_IN.scenes, aisle: { ...aisle, layers: {}, spares } };
  const leftward = artFor(dressed("aisle").art.map, { ...BUILT_IN, scenes });
  expect([...leftward.settings.values()].filter(({ mirrored }) => mirrored)).toEqual([]);
});

test("a stranger crawls in a duct, and stands anywhere else", () => {
  const shown = (scene: Scene) => {
    const { rooms, place } = dressed(scene);
    return filesOf(place(rooms[0], seen("bear", "bear-runner")).still);
  };
  expect(shown("vent")).toContain("poses/bear-crawling.webp");
  expect(shown("closet")).toContain("poses/bear-standing.webp");
});

test.each(LOOKS)("the %s as a runner has a pose for each stage, and stays on its spot", (look) => {
  const { rooms, place } = dressed("dining");
  const placed = [0, 1, 2].map((stage) => place(rooms[0], atStage(look, stage)));
  const files = placed.map(({ still }) => filesOf(still)[1]);
  expect(files).toEqual(BUILT_IN.figures[look].stages!.map(({ file }) => file));
  expect(new Set(files).size).toBe(3);
  expect(new Set(placed.map(({ bodies }) => bodies[0].head.x)).size).toBe(1);
});

test("a maker's photo is never mirrored, nor is a maker's figure in a mirrored scene", () => {
  const { background, spares } = BUILT_IN.scenes.dining;
  const { standing, jumpscare } = BUILT_IN.figures.bear;
  const manifest = extended(BUILT_IN, {
    scenes: { stage: { background, spares }, dining: { background, spares, lettered: false } },
    figures: { bear: { standing, jumpscare } },
  });
  expect(dressed("stage", manifest).rooms.some(({ mirrored }) => mirrored)).toBe(false);
  const { rooms, place } = dressed("dining", manifest);
  const { still, stares } = place(rooms[1], seen("bear"), { staring: "bear" });
  expect(still.map((draw) => framed(draw, rooms[1]).mirrored)).toEqual([true, false]);
  expect(stares).toBe(false);
});

test("the camera sweeps only as far as leaves whoever is at the right clear of the plan", () => {
  const { art } = dressed("dining");
  const pans = (...who: string[]) =>
    composerFor({}, art)
      .film({ monitor: true, camera: "a", seen: seen(...who) }, 13_500)
      .slice(20)
      .map(([feed]) => Math.round(feed.part!.x * PLATE.width));
  const { spot } = BUILT_IN.scenes.dining.layers!.chicken;
  const shoulderX = ((spot.x + 0.15 * spot.pixelsPerMeter) * PLATE.width) / 1280;
  expect(Math.min(...pans())).toBe(0);
  expect(shoulderX - Math.min(...pans("chicken"))).toBeLessThanOrEqual(USUAL_PLAN.x);
});

test("a figure that has no picture for an entrance shows only inside it, with its face in view", () => {
  const { art } = dressed("dining");
  for (const doorway of Object.values(BUILT_IN.offices).flatMap(({ doorways }) =>
    Object.values(doorways),
  )) {
    for (const look of LOOKS) {
      const draw = visitorAt({ ...doorway, visitors: {} }, art.figures.get(look)!, 1);
      expect(shareIn(draw, doorway.slab)).toBeCloseTo(1);
      expect(draw.part!.y).toBeLessThan(0.2);
      expect(draw.part!.y + draw.part!.height).toBeGreaterThan(0.25);
    }
  }
});

test("a scene's light colors a figure without darkening it, and never drowns its own color", () => {
  expect(castOf("#ffffff").map((by) => by.toFixed(2))).toEqual(["1.00", "1.00", "1.00"]);
  const [red, green, blue] = castOf("#ffdeb3");
  expect(red).toBeGreaterThan(blue * 1.2);
  expect(0.3 * red + 0.59 * green + 0.11 * blue).toBeCloseTo(1);
  expect(Math.min(...castOf("#ff0000"))).toBeGreaterThan(0.5);
});
