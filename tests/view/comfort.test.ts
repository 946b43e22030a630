/** Each setting holds from the next frame, in the middle of whatever it forbids. */
import { expect, test } from "vitest";
import type { PlayerView } from "../../src/night/player-view.ts";
import type { Comfort } from "../../src/view/comfort.ts";
import { composerFor, find, FRAME_MS, fullyEquipped, leapAt } from "./fake-art.ts";

const CAUGHT: Partial<PlayerView> = { outcome: "caught", caught: { who: "chica", door: "right" } };
const WATCHING: Partial<PlayerView> = { monitor: true, camera: "dining" };

test.each<[string, keyof Comfort, Partial<PlayerView>, number]>([
  ["a burst of static", "noFlashes", WATCHING, 200],
  ["the lamp's gutter", "noFlashes", {}, 23_300],
  ["a door light's flicker", "noFlashes", { light: "left" }, 680],
  ["the face's flicker", "noFlashes", { blackout: "music" }, 1700],
  ["a jumpscare's static", "noFlashes", CAUGHT, 1300],
  ["a door's jolt", "lessMotion", { shut: ["left"] }, 140],
  ["the monitor's flip", "lessMotion", WATCHING, 60],
  ["a camera's pan", "lessMotion", WATCHING, 2000],
  ["a jumpscare's shake", "lessMotion", CAUGHT, 300],
  ["a jumpscare", "gentleScares", CAUGHT, 300],
])("%s ends as soon as %s is chosen", (_, setting, fields, afterMs) => {
  // Static is left to its own row: how soon it starts depends on whether the monitor flips.
  const others = { noFlashes: setting === "lessMotion" };
  const nextFrame = (before: boolean, after: boolean) => {
    const comfort = { ...others, [setting]: before };
    const { hold } = composerFor(comfort);
    hold(fields, afterMs);
    Object.assign(comfort, { [setting]: after });
    return hold(fields, FRAME_MS);
  };
  expect(nextFrame(false, false)).not.toEqual(nextFrame(true, true));
  expect(nextFrame(false, true)).toEqual(nextFrame(true, true));
});

const BAD_AIR: Partial<PlayerView> = { failed: ["air"] };
const GLIMPSE: Partial<PlayerView> = { notices: [{ t: 1, picture: "bear" }] };

test.each<[string, keyof Comfort, Partial<PlayerView>, number]>([
  ["a faint in bad air", "noFlashes", BAD_AIR, 1000],
  ["a failed camera's static", "noFlashes", { ...WATCHING, failed: ["cameras"] }, 1000],
  ["a worn camera's bands", "noFlashes", { ...WATCHING, wear: { cameras: 95 } }, 1000],
  ["a worn camera's roll", "lessMotion", { ...WATCHING, wear: { cameras: 95 } }, 2900],
  ["a leap's sudden start", "noFlashes", leapAt(1), 40],
  ["a picture's sudden start", "noFlashes", GLIMPSE, 40],
  ["the swimming of bad air", "lessMotion", BAD_AIR, 1000],
  ["the mask's fall", "lessMotion", { mask: true }, 60],
  ["the mask's heave", "lessMotion", { mask: true }, 1000],
  ["the beam's tremble", "lessMotion", { flash: "left" }, 400],
  ["the terminal's rise", "lessMotion", { rebooting: { system: "air", secondsLeft: 4 } }, 60],
  ["a leap's lunge", "lessMotion", leapAt(1), 300],
  ["a leap", "gentleScares", leapAt(1), 300],
  ["a trigger's picture", "gentleScares", GLIMPSE, 300],
])("among the tools, %s ends as soon as %s is chosen", (_, setting, fields, afterMs) => {
  const nextFrame = (before: boolean, after: boolean) => {
    const comfort = { [setting]: before };
    const { hold } = composerFor(comfort, fullyEquipped());
    hold(fields, afterMs);
    Object.assign(comfort, { [setting]: after });
    // Grain is left out, since it differs with the flashes in any case.
    return JSON.stringify(hold(fields, FRAME_MS).filter((draw) => !find([draw], "film-grain")));
  };
  expect(nextFrame(false, false)).not.toEqual(nextFrame(true, true));
  expect(nextFrame(false, true)).toEqual(nextFrame(true, true));
});

test("with less motion, the guard turns from door to door by a cut", () => {
  const { composer, film } = composerFor({ lessMotion: true });
  const offsets = [-1, 1].flatMap((heading) => {
    composer.heading = heading;
    return film({ shut: heading < 0 ? ["left"] : ["left", "right"] }, 400).map(([{ x }]) =>
      Math.abs(x),
    );
  });
  expect(offsets).toEqual([...Array(20).fill(0), ...Array(20).fill(480)]);
});

test("with less motion, a pointer that crosses the screen does not drag the office along", () => {
  const { composer, hold } = composerFor({ lessMotion: true });
  const offsets = Array.from({ length: 101 }, (_, step) => {
    composer.heading = step / 50 - 1;
    return -hold({}, FRAME_MS)[0].x;
  });
  expect([...new Set(offsets)]).toEqual([0, 240, 480]);
});

test("a turn that is under way ends as soon as less motion is chosen", () => {
  const comfort = { lessMotion: false };
  const { composer, hold } = composerFor(comfort);
  composer.heading = 1;
  expect(hold({}, 60)[0].x).toBeGreaterThan(-480);
  comfort.lessMotion = true;
  expect(hold({}, FRAME_MS)[0].x).toBe(-480);
});

test("with less motion, a blackout turns the guard to the face and back without a sweep", () => {
  const { film } = composerFor({ lessMotion: true });
  const dark = film({ blackout: "music" }, 3000).map((shot) => -find(shot, "blackout")!.x);
  expect([...new Set(dark)]).toEqual([240, 0]);
  expect([...new Set(film({}).map(([{ x }]) => -x))]).toEqual([240]);
});

test("with less motion, the office stays put until the heading reaches another facing", () => {
  const { composer, hold } = composerFor({ lessMotion: true });
  const offsets = [-0.9, -1, -0.1, 0, 0.9].map((heading) => {
    composer.heading = heading;
    return Math.abs(hold({})[0].x);
  });
  expect(offsets).toEqual([240, 0, 0, 240, 240]);
});
