import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Sound } from "../../src/audio/sound-names.ts";
import { MOST_ONE_SHOTS, Track } from "../../src/audio/track.ts";
import { announceChange } from "../../src/audio/mixer.ts";

const speakers = vi.hoisted(() => ({ audible: true, log: [] as string[] }));

vi.mock("../../src/audio/voice.ts", () => ({
  startVoice({ name }: Sound, fromSeconds: number) {
    if (!speakers.audible) return null;
    speakers.log.push(`${name} from ${fromSeconds.toFixed(1)}`);
    return { adjust() {}, stop: () => speakers.log.push(`${name} stops`) };
  },
}));

let track: Track;
const wait = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(speakers, { audible: true, log: [] });
  track = new Track();
});

afterEach(() => {
  track.dispose();
  vi.useRealTimers();
});

test("while nothing can be heard, one-shots are dropped, loops wait and speech runs on", async () => {
  speakers.audible = false;
  track.play({ name: "door-shut" });
  track.setLoops([{ name: "fan" }]);
  track.speak({ name: "call-1", delaySeconds: 2 });
  await wait(5);
  speakers.audible = true;
  announceChange();
  await wait(0);
  expect(speakers.log).toEqual(["fan from 0.0", "call-1 from 3.0"]);
});

test("a fast-forwarded night starts only its last few sounds", async () => {
  for (let i = 0; i < 500; i++) {
    track.play({ name: "door-shut", pan: i / 500 });
    track.setLoops(i % 2 === 0 ? [{ name: "light" }] : []);
  }
  track.play({ name: "bang-fox" });
  await wait(0);
  expect(speakers.log).toHaveLength(MOST_ONE_SHOTS);
  expect(speakers.log.at(-1)).toBe("bang-fox from 0.0");
});

test("a pause holds a sound's place, its delay and its length", async () => {
  track.play({ name: "power-down" });
  track.play({ name: "music-box", delaySeconds: 2, forSeconds: 4.5 });
  await wait(1);
  track.setPaused(true);
  await wait(60);
  track.setPaused(false);
  await wait(0.9);
  expect(speakers.log.splice(0)).toEqual([
    "power-down from 0.0",
    "power-down stops",
    "power-down from 1.0",
  ]);
  await wait(4.5);
  expect(speakers.log.splice(0)).toEqual(["music-box from 0.0", "power-down stops"]);
  await wait(0.2);
  expect(speakers.log).toEqual(["music-box stops"]);
});

test("a loop that changes volume does not start again", async () => {
  track.setLoops([{ name: "fan", volume: 1 }]);
  await wait(10);
  track.setLoops([{ name: "fan", volume: 0.5 }]);
  await wait(10);
  expect(speakers.log).toEqual(["fan from 0.0"]);
});

test("a disposed track leaves no timer and plays nothing", async () => {
  track.play({ name: "chime", delaySeconds: 1 });
  await wait(0);
  track.dispose();
  expect(vi.getTimerCount()).toBe(0);
  await wait(2);
  expect(speakers.log).toEqual([]);
});
