import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { NightAudio } from "../../src/audio/night-audio.ts";
import type { Sound } from "../../src/audio/sound-names.ts";
import { loadMap } from "../../src/map/load.ts";
import { Night } from "../../src/night/night.ts";
import type { PlayerView } from "../../src/night/player-view.ts";
import pizzeria from "../../rooms/pizzeria.json";
import { FIRST_TOOLS } from "../tool-ui/screens.ts";

/** The volume of each sound that is playing. */
const playing = vi.hoisted(() => new Map<string, number>());

vi.mock("../../src/audio/voice.ts", () => ({
  startVoice(sound: Sound) {
    const adjust = ({ name, volume = 1 }: Sound) => playing.set(name, volume);
    adjust(sound);
    return { adjust, stop: () => playing.delete(sound.name) };
  },
}));

vi.mock("../../src/audio/banks.ts", async (original) => ({
  ...(await original<object>()),
  loadedBank: () => ({}),
}));

const map = loadMap(JSON.stringify(pizzeria)).map!;
const midnight = new Night(map).view();
const CAUGHT: Partial<PlayerView> = { outcome: "caught", caught: { who: "foxy", door: "left" } };
const comfort = signal({ gentleScares: false });
let audio: NightAudio;

async function heard(fields?: Partial<PlayerView>) {
  if (fields) audio.update({ ...midnight, ...fields });
  await vi.advanceTimersByTimeAsync(100);
  return [...playing.keys()].toSorted();
}

beforeEach(async () => {
  vi.useFakeTimers();
  comfort.value = { gentleScares: false };
  audio = new NightAudio(map, comfort, FIRST_TOOLS);
  await heard({});
});

afterEach(() => {
  audio.dispose();
  vi.useRealTimers();
});

test("gentle jumpscares, chosen during a night, quiet its scream", async () => {
  comfort.value = { gentleScares: true };
  expect(await heard(CAUGHT)).toEqual(["gentle-fox"]);
});

test("the full scream comes back when gentle jumpscares are turned off", async () => {
  comfort.value = { gentleScares: true };
  comfort.value = { gentleScares: false };
  expect(await heard(CAUGHT)).toEqual(["scream-fox"]);
});

test.each([false, true])("a scream turns gentle part way through (paused: %s)", async (paused) => {
  expect(await heard(CAUGHT)).toEqual(["scream-fox"]);
  audio.setPaused(paused);
  await heard();
  comfort.value = { gentleScares: true };
  audio.setPaused(false);
  expect(await heard()).toEqual(["gentle-fox"]);
});

test("a sting is turned down part way through", async () => {
  await heard({ light: "left", seen: [{ who: "bonnie", room: "west-corner" }] });
  expect(playing.get("sting")).toBe(1);
  comfort.value = { gentleScares: true };
  await heard();
  expect(playing.get("sting")).toBeLessThan(0.5);
});

test("when the power returns the music stops, the office sounds again, and it can die again", async () => {
  for (let time = 0; time < 2; time++) {
    expect(await heard({ blackout: "dark" })).toEqual(["power-down"]);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(await heard({ blackout: "music" })).toEqual(["music-box"]);
    expect(await heard({})).toEqual(["drone", "fan"]);
    expect(await heard({ shut: ["left"] })).toContain("door-shut");
  }
});
