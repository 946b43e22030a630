import { expect, test } from "vitest";
import { levelOf } from "../../assets/source/sound/loudness.ts";
import { BUILT_IN } from "../../src/art/built-in.ts";
import { extended } from "../../src/art/manifest.ts";
import { callOf, RING_SECONDS } from "../../src/audio/calls.ts";
import { loopsFor } from "../../src/audio/night-loops.ts";
import { soundsFor } from "../../src/audio/night-sounds.ts";
import { busOf } from "../../src/audio/sound-names.ts";
import { speck } from "../../src/own/pixels/planes.ts";
import { leveled, type Role, SAMPLE_RATE, TARGETS } from "../../src/own/sound/level.ts";
import { takesOf, voiceOf } from "../../src/own/sound/takes.ts";
import { toWav } from "../../src/own/sound/wav.ts";
import { cue, view } from "../audio/views.ts";
import { school } from "./school.ts";

const recorded = (seconds: number, sample: (t: number, at: number) => number) =>
  Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, at) => sample(at / SAMPLE_RATE, at));

const RECORDINGS = {
  whisper: recorded(1, (t) => 0.003 * Math.sin(2000 * t)),
  blast: recorded(1, (_, at) => Math.sign(speck(at, 0, 0) - 0.5)),
  overdriven: recorded(1, (t) => 40 * Math.sin(9000 * t)),
};

test.each(Object.keys(TARGETS) as Role[])(
  "any recording comes out at a %s's level, under the ceiling",
  (role) => {
    for (const samples of Object.values(RECORDINGS)) {
      const { lufs, peakDb } = levelOf(leveled([samples], role)[0]);
      expect(lufs).toBeLessThanOrEqual(TARGETS[role].lufs + 0.1);
      expect(lufs).toBeGreaterThan(TARGETS[role].lufs - 1);
      expect(peakDb).toBeLessThanOrEqual(-4.5);
    }
  },
);

test("a volume turns a sound down, and never up", () => {
  const at = (volume: number) => levelOf(leveled([RECORDINGS.blast], "call", volume)[0]).lufs;
  expect(at(0.5)).toBeCloseTo(at(1) - 6, 0);
  expect(at(9)).toBe(at(1));
});

test("a scream starts at once and ends in time, even from channels that cancel out", () => {
  const memo = recorded(8, (t) => (t < 2 ? 0.001 : 0.5) * Math.sin(3000 * t));
  const channels = leveled([memo, memo.map((sample) => -sample)], "scream");
  expect(channels.map(({ length }) => length / SAMPLE_RATE)).toEqual([3]);
  expect(channels[0].findIndex((sample) => sample > 0.1) / SAMPLE_RATE).toBeLessThan(0.05);
});

test("music stays in stereo, and loops without a click", () => {
  const tone = recorded(1, (t) => Math.cos(700 * t));
  const channels = leveled([tone, tone], "music");
  expect(channels).toHaveLength(2);
  expect(Math.abs(channels[0][0] - channels[0].at(-1)!)).toBeLessThan(0.003);
  const wav = Buffer.from(toWav(channels));
  expect([wav.toString("latin1", 8, 16), wav.toString("latin1", 36, 40)]).toEqual([
    "WAVEfmt ",
    "data",
  ]);
  expect(wav.readUInt32LE(40)).toBe(4 * channels[0].length);
});

test("silence is refused", () => {
  expect(() => leveled([recorded(1, () => 0)], "call")).toThrow("it is silent");
});

test("a call's words are spread over its recording, but never too fast to read", () => {
  const words = "Hello. This is the school office.";
  const linesFor = (lengthMs: number) => {
    const voices = { own: voiceOf({ url: "blob:", format: "wav", lengthMs }, words) };
    const call = callOf(extended(BUILT_IN, { voices, uses: { calls: { 1: "own" } } }), 1, words)!;
    expect(call.voice).toBe(voices.own);
    return call.lines;
  };
  expect(linesFor(10_000).map(({ text }) => text)).toEqual([
    "Hello.",
    "This is the school office.",
  ]);
  expect(linesFor(10_000)[1].endSeconds).toBeCloseTo(RING_SECONDS + 10);
  expect(linesFor(100)[1].endSeconds).toBeCloseTo(RING_SECONDS + 2);
});

test("a night asks for the map's own sounds, except for a scream that is to be gentle", () => {
  const map = school();
  const own = (changes: object, gentle = false, before = view()) =>
    soundsFor({ view: before, startledBy: [] }, view(changes), map, gentle, []).sounds.map(
      (sound) => sound.own ?? sound.name,
    );
  const caught = { outcome: "caught", caught: { who: "janitor", door: "left" } };
  expect(own(caught)).toEqual(["own-scream-janitor"]);
  expect(own(caught, true)).toEqual([`gentle-${map.animatronics[0].look}`]);
  expect(own({ outcome: "power-out" }, false, view({ blackout: "black" }))).toEqual([
    "own-scream-janitor",
  ]);
  expect(own({ cues: [cue({ who: "janitor", kind: "footsteps" })] })).toEqual([
    "own-footsteps-janitor",
  ]);
  expect(own({ cues: [cue({ who: "hoot", kind: "footsteps" })] })).toEqual(["footsteps-chicken"]);
  expect(loopsFor(view(), map, []).flatMap((sound) => sound.own ?? [])).toEqual(["own-ambience"]);
  expect([...takesOf(map).keys()].map((name) => `${name} ${busOf(name)}`)).toEqual([
    "own-footsteps-janitor effects",
    "own-scream-janitor effects",
    "own-ambience ambience",
    "own-music ambience",
  ]);
});
