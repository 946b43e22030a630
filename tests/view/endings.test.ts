import { expect, test } from "vitest";
import type { PlayerView } from "../../src/night/player-view.ts";
import { filesOf } from "../../src/view/shots/shot.ts";
import { find, mapArt, composerFor } from "./fake-art.ts";

const CAUGHT: Partial<PlayerView> = {
  outcome: "caught",
  caught: { who: "chica", door: "right" },
  monitor: true,
};
const isScare = (file: string) => file.startsWith("scare-");

test.each<[Partial<PlayerView>, number]>([
  [CAUGHT, 1800],
  [{ outcome: "survived" }, 5000],
  [{ outcome: "power-out" }, 7000],
])("the ending %j lasts %i ms", (ending, lengthMs) => {
  const { composer, hold } = composerFor();
  hold(ending, lengthMs);
  expect(composer.endingDone).toBe(false);
  hold(ending, 20);
  expect(composer.endingDone).toBe(true);
});

test("a catch drops the monitor, plays every frame of the catcher at once, and ends in static", () => {
  const { hold, film } = composerFor();
  hold({ monitor: true });
  const frames = film(CAUGHT, 1800);
  expect(filesOf(frames[0])).toContain("scare-chicken-0");
  expect(new Set(frames.flatMap(filesOf).filter(isScare)).size).toBe(12);
  expect(find(frames[15], "glass")).toBeUndefined();
  expect(filesOf(frames[15])).toContain("office");
  expect(frames.at(-1)).toMatchObject([{ source: { overlay: "snow" } }]);
});

test("the catcher keeps its tint", () => {
  const chica = {
    id: "chica",
    look: "chicken",
    tint: "#00ff00",
    start: "stage",
    behavior: "wanderer",
  };
  const shot = composerFor({}, mapArt({ animatronics: [chica] })).hold(CAUGHT, 20);
  expect(find(shot, "scare-chicken-0")!.source).toMatchObject({ tint: "#00ff00" });
});

test("a gentle scare is one dim frame that does not move", () => {
  const frames = composerFor({ gentleScares: true }).film(CAUGHT, 1800).flat();
  const faces = frames.filter((draw) => filesOf([draw]).some(isScare));
  expect(
    new Set(faces.map(({ source, x, width }) => JSON.stringify([source, x, width]))).size,
  ).toBe(1);
  expect(Math.max(...faces.map(({ alpha }) => alpha))).toBeLessThan(0.5);
  expect(find(frames, "snow")).toBeUndefined();
});

test("with no flashes and less motion, a jumpscare has no static and no shake", () => {
  const frames = composerFor({ noFlashes: true, lessMotion: true }).film(CAUGHT, 2000).flat();
  expect(find(frames, "snow")).toBeUndefined();
  expect(frames.filter((draw) => filesOf([draw]).some(isScare)).every(({ x }) => x === 0)).toBe(
    true,
  );
});

test("an ending waits for its pictures, and then plays from its start", () => {
  let loaded = false;
  const { composer, files } = composerFor({}, mapArt(), (file) => loaded || !isScare(file));
  expect(files(CAUGHT, 3000).some(isScare)).toBe(false);
  expect(composer.endingDone).toBe(false);
  loaded = true;
  expect(files(CAUGHT, 20)).toContain("scare-chicken-0");
});

test("when the power ends the night, the eyes show from 2 s to 6.5 s, and then nothing", () => {
  const { files, hold } = composerFor();
  hold({ shut: ["left"] });
  const ending: Partial<PlayerView> = { outcome: "power-out", shut: ["left"] };
  expect(files(ending, 1900)).toEqual(["blackout"]);
  expect(files(ending, 300)).toEqual(["blackout", "face"]);
  expect(find(hold(ending, 4200), "face")!.x).toBe(20);
  expect(hold(ending, 600)).toEqual([]);
});

test("a blackout goes through its phases to the bear's jumpscare", () => {
  const { files } = composerFor();
  expect(files({ blackout: "dark" }, 2000)).toEqual(["blackout"]);
  expect(files({ blackout: "music" })).toEqual(["blackout", "face"]);
  expect(files({ blackout: "black" })).toEqual([]);
  expect(files({ outcome: "power-out" }, 20)).toEqual(["scare-bear-0"]);
});

test("dawn can come during a blackout", () => {
  const { hold } = composerFor();
  hold({ blackout: "music" });
  expect(hold({ outcome: "survived" }, 5000)).toMatchObject([
    { source: { file: "dawn" }, alpha: 1 },
  ]);
});

test.each(["dark", "music", "black"] as const)(
  "when the power returns in a blackout's %s phase, the office is as it was",
  (blackout) => {
    const { composer, film, hold, files } = composerFor();
    composer.heading = 1;
    hold({ blackout }, 3000);
    const lit = hold({});
    expect(filesOf(lit)).toEqual(["office", expect.stringMatching(/^fan-/)]);
    expect(find(lit, "#000000")).toBeUndefined();
    expect(lit[0].x).toBe(1280 - 1760);
    expect(composer.buttonsWork).toBe(true);
    expect(new Set(film({}).flatMap(filesOf)).size, "the fan turns").toBe(5);
    expect(files({ shut: ["left"], light: "left" })).toEqual(
      expect.arrayContaining(["left-slab", "left-lit"]),
    );
    expect(files({ monitor: true, camera: "dining" })).toEqual(["dining"]);
  },
);

test("a second blackout plays from its start", () => {
  const { files, hold } = composerFor();
  hold({ blackout: "black" }, 3000);
  hold({});
  expect(files({ blackout: "dark" }, 200)).toContain("office");
  expect(files({ blackout: "dark" }, 2000)).toEqual(["blackout"]);
});
