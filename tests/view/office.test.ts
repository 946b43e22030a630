import { expect, test } from "vitest";
import { buttonNear } from "../../src/view/shots/buttons.ts";
import { filesOf } from "../../src/view/shots/shot.ts";
import { find, PIZZERIA, mapArt, composerFor, seen, view } from "./fake-art.ts";
import { FULL_EFFECTS } from "../../src/view/comfort.ts";
import { ShotComposer } from "../../src/view/shots/composer.ts";

const VENT_ONLY = {
  links: [
    ...PIZZERIA.links.filter((link: any) => !link.door),
    { from: "west-corner", to: "office", door: "vent" },
  ],
};

test("a visitor stands in front of the light and behind the shut door", () => {
  const files = composerFor().files({ light: "left", shut: ["left"], seen: seen("bonnie") });
  expect(files.filter((file) => file.startsWith("left-"))).toEqual([
    "left-lit",
    "left-rabbit",
    "left-slab",
    "left-door-button",
    "left-light-button",
  ]);
});

test("an open, dark doorway shows nothing of itself", () => {
  const { hold, files } = composerFor();
  hold({ light: "left", shut: ["left"], seen: seen("bonnie") });
  expect(files({})).toEqual(["office", expect.stringMatching(/^fan-/)]);
});

test("two visitors stand apart, within the door's frame", () => {
  const shot = composerFor().hold({ light: "right", seen: seen("bonnie", "chica") });
  const [door, rabbit, chicken] = ["lit", "rabbit", "chicken"].map((name) =>
    find(shot, `right-${name}`)!,
  );
  expect(rabbit.x).toBeGreaterThan(chicken.x);
  expect(chicken.x).toBeGreaterThan(door.x);
  expect(rabbit.x + rabbit.width).toBeLessThan(door.x + door.width);
});

test("a door slides down inside its own rectangle, and jolts the office unless motion is reduced", () => {
  const frames = composerFor().film({ shut: ["left"] }, 200);
  const slabs = frames.map((shot) => find(shot, "left-slab")!);
  expect(slabs[2].height).toBeLessThan(300);
  expect(slabs[2].part!.y + slabs[2].part!.height).toBeCloseTo(1);
  expect(slabs.at(-1)!.height).toBe(720);
  expect(frames.some(([office]) => office.y > 0)).toBe(true);
  const calm = composerFor({ lessMotion: true }).film({ shut: ["left"] }, 400);
  expect(calm.every(([office]) => office.y === 0)).toBe(true);
});

test("a resumed night opens with its doors already shut", () => {
  const composer = new ShotComposer(mapArt(), () => true, Math.random);
  const shot = composer.compose(view({ shut: ["right"] }), 0, FULL_EFFECTS);
  expect(find(shot, "right-slab")).toMatchObject({ y: 0, height: 720 });
});

test("only a map with a vent shows one, and the doors that it lacks are shut and dead", () => {
  expect(composerFor().files({})).not.toContain("vent");
  const vented = mapArt(VENT_ONLY);
  expect(composerFor({}, vented).files({})).toEqual(
    expect.arrayContaining(["vent", "left-slab", "right-slab"]),
  );
  expect(buttonNear(vented, 510, 330)).toBeNull();
  expect(buttonNear(vented, 1170, 50)).toEqual({ door: "vent", kind: "door" });
});

test("a press beside a button counts, and between two the nearer wins", () => {
  const pizzeria = mapArt();
  expect(buttonNear(pizzeria, 450, 280)).toEqual({ door: "left", kind: "door" });
  expect(buttonNear(pizzeria, 510, 367)).toEqual({ door: "left", kind: "light" });
  expect(buttonNear(pizzeria, 700, 330)).toBeNull();
});

test("the buttons do not work under the monitor or in a blackout", () => {
  const { composer, hold } = composerFor();
  const works = [{}, { monitor: true }, {}, { blackout: "dark" as const }].map((fields) => {
    hold(fields);
    return composer.buttonsWork;
  });
  expect(works).toEqual([true, false, true, false]);
});

test("the guard turns by degrees, as far as the office's edges", () => {
  const { composer, film, hold } = composerFor();
  composer.heading = 1;
  const offsets = film({}).map(([office]) => office.x);
  expect(new Set(offsets).size).toBeGreaterThan(10);
  expect(offsets.at(-1)).toBe(1280 - 1760);
  composer.heading = -1;
  expect(hold({})[0].x).toBe(0);
});

test("the fan goes through all of its frames", () => {
  const files = composerFor().film({}).flatMap(filesOf);
  expect(new Set(files.filter((file) => file.startsWith("fan-"))).size).toBe(4);
});
