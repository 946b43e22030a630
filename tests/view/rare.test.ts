import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/art/built-in.ts";
import { artFor } from "../../src/view/art/map-art.ts";
import { FULL_EFFECTS } from "../../src/view/comfort.ts";
import { occasionOf, RARE_SIGHTS, raritiesOf } from "../../src/view/rare/schedule.ts";
import { RareSights, SIGHT_WAITS_SECONDS } from "../../src/view/rare/sights.ts";
import { ShotComposer } from "../../src/view/shots/composer.ts";
import { laterFiles } from "../../src/view/shots/needs.ts";
import { building, seen, view } from "./fake-art.ts";

const map = building({});
const art = artFor(map, BUILT_IN);
const CAMERA_SIGHTS = RARE_SIGHTS.filter((name) => name !== "spider");
const watching = (camera, who: string[] = []) => ({ monitor: true, camera, seen: seen(...who) });

/** Holds views for half a second each, with one sight due at 100 s, and gives what shows of it. */
function night(name, comfort = {}) {
  const picture = (context) => new RareSights(context, [{ name, atSeconds: 100 }]);
  const composer = new ShotComposer(art, Boolean, () => 0.1, [{ picture }]);
  return (seconds, fields = {}) => {
    const frames = Array.from({ length: 25 }, () =>
      composer.compose(view({ seconds, ...fields }), 20, { ...FULL_EFFECTS, ...comfort }),
    );
    return frames.at(-1)!.find(({ source }) => /rar(e|ities)/.test(JSON.stringify(source)));
  };
}

test("the seed and the night decide what comes and when, and late nights have more", () => {
  const drawn = (seed, number) => raritiesOf(RARE_SIGHTS, occasionOf(map, { seed, night: number }));
  const over = (number) => Array.from({ length: 400 }, (_, seed) => drawn(seed, number)).flat();
  expect(over(3)).toEqual(over(3));
  expect(new Set(over(1).map(({ name }) => name))).toEqual(new Set(RARE_SIGHTS));
  expect(over(1).length / 400).toBeLessThan(0.6);
  expect(over(6).length).toBeGreaterThan(2.5 * over(1).length);
  const length = map.rules.hourSeconds.reduce((sum, each) => sum + each);
  for (const { atSeconds } of over(6)) {
    expect(atSeconds).toBeGreaterThan(60);
    expect(atSeconds).toBeLessThan(length);
  }
});

test.each(CAMERA_SIGHTS)("%s comes with a cut to an empty room, once, and hides nobody", (name) => {
  const at = night(name);
  expect(at(99, watching("closet"))).toBeUndefined();
  expect(at(101, watching("closet")), "with no cut").toBeUndefined();
  expect(at(102, watching("dining", ["chica"]))).toBeUndefined();
  expect(at(103, watching("cove")), "over an empty lair").toBeUndefined();
  expect(at(104, watching("kitchen")), "with no picture").toBeUndefined();
  expect(at(105, watching("closet"))).toBeDefined();
  expect(at(106, watching("closet", ["bonnie"]))).toBeUndefined();
  expect(at(107, watching("backstage"))).toBeUndefined();
});

test("one that finds no cut in time never comes", () => {
  expect(night("moth")(100 + SIGHT_WAITS_SECONDS, watching("closet"))).toBeUndefined();
});

test("the spider is there when the monitor comes down, and not in a blackout", () => {
  const at = night("spider");
  expect(at(101, watching("closet"))).toBeUndefined();
  expect(at(102)).toBeDefined();
  expect(at(103, { blackout: "dark" })).toBeUndefined();
});

test.each(CAMERA_SIGHTS)("%s is still with less motion, and faint with gentle scares", (name) => {
  const at = night(name, { lessMotion: true, gentleScares: true });
  const first = at(101, watching("closet"))!;
  expect(first.alpha).toBeLessThan(0.5);
  at(102, watching("closet"));
  expect(at(103, watching("closet"))).toEqual(first);
});

test("a game with its maker's own files has none", () => {
  const own = building({ music: "theme.ogg" });
  const nights = Array.from({ length: 50 }, (_, seed) => occasionOf(own, { seed, night: 6 }));
  expect(nights.flatMap((each) => raritiesOf(RARE_SIGHTS, each))).toEqual([]);
  expect(artFor(own, BUILT_IN).rarities.size).toBe(0);
});

test("their pictures load in the background", () => {
  const files = [...art.rarities.values()].map(({ file }) => file);
  expect(files).toHaveLength(4);
  expect(laterFiles(art)).toEqual(expect.arrayContaining(files));
});
