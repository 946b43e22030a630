import { readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { bakedFile, readManifests, screamMargin } from "../../assets/source/sound/baked.ts";
import { allBanks, fingerprintOf } from "../../assets/source/sound/catalog.ts";
import { levelOf } from "../../assets/source/sound/loudness.ts";
import { FORMATS } from "../../assets/source/sound/pack.ts";
import { sine } from "../../assets/source/sound/synth/sources.ts";
import { BUILT_IN } from "../../src/art/built-in.ts";
import { callOf, RING_SECONDS } from "../../src/audio/calls.ts";
import { FAR_VOLUME } from "../../src/audio/night-sounds.ts";
import { DECOR_SOUNDS, RARE_SOUNDS, SOUND_NAMES } from "../../src/audio/sound-names.ts";
import { LOOKS } from "../../src/core/vocabulary.ts";
import { CUE_KINDS } from "../../src/engine/senses.ts";
import { BUILDINGS } from "../audio/shipped.ts";

const { sprites, levels, fingerprints } = readManifests();
const CUES = CUE_KINDS.flatMap((kind) => LOOKS.map((look) => `${kind}-${look}`));
const bytesOf = (file: string) => statSync(bakedFile(file)).size;

test("every sound that the game can ask for is baked and audible, in both formats", () => {
  for (const name of SOUND_NAMES) {
    expect(sprites, name).toHaveProperty(name);
    for (const format of FORMATS) {
      expect(bytesOf(`${sprites[name].bank}.${format}`), name).toBeGreaterThan(0);
      expect(levels[name][format].lufs, name).toBeGreaterThan(-45);
    }
  }
});

test.each(BUILDINGS)("each call of the %s has its voice, and subtitles that span it", (_, map) => {
  for (const [index, { call }] of map.nights.entries()) {
    const { voice, lines } = callOf(BUILT_IN, index + 1, call)!;
    expect(voice?.sound, "run npm run bake:sounds").toMatch(new RegExp(`^call-.*${index + 1}$`));
    const seconds = RING_SECONDS + sprites[voice!.sound as string].lengthMs / 1000;
    expect(lines.map((line) => line.text).join(" ")).toBe(call);
    expect(lines.at(-1)?.endSeconds).toBeCloseTo(seconds - 0.6, 0);
    expect(seconds).toBeGreaterThan(10);
    expect(seconds).toBeLessThan(45);
  }
});

test("the baked files are those of today's recipes", () => {
  const stale = allBanks().filter((bank) => fingerprints[bank.name] !== fingerprintOf(bank));
  expect(
    stale.map(({ name }) => name),
    "run npm run bake:sounds",
  ).toEqual([]);
});

test("the files keep to their budgets", () => {
  for (const format of FORMATS) {
    expect(bytesOf(`title.${format}`)).toBeLessThan(40_000);
  }
  const total = readdirSync(bakedFile("")).reduce((sum, file) => sum + bytesOf(file), 0);
  expect(total).toBeLessThan(6_000_000);
});

test("a tool's loop never drowns a tell that can only be heard", () => {
  const loops = ["lullaby", "shutter-roll", "breathing", "crank", "bad-air", "rebooting"];
  const loudest = Math.max(...loops.map((name) => levels[name].webm.lufs));
  for (const tell of ["unwinding", "whisper"]) {
    expect(levels[tell].webm.lufs - loudest).toBeGreaterThan(6);
  }
});

test("the meter reads a full-scale 997 Hz tone as the standard says", () => {
  const { lufs, peakDb } = levelOf(sine(1, 997));
  expect(lufs).toBe(-3);
  expect(peakDb).toBeCloseTo(0);
});

test("nothing clips, and a scream is the loudest sound by 8 LU", () => {
  const peaks = Object.values(levels).flatMap(({ webm, m4a }) => [webm.peakDb, m4a.peakDb]);
  expect(Math.max(...peaks)).toBeLessThan(-1);
  expect(screamMargin(levels)).toBeGreaterThanOrEqual(8);
});

test("the faintest far cue is louder than any ambience", () => {
  const lufsOf = (name: string) => FORMATS.map((format) => levels[name][format].lufs);
  const faintest = Math.min(...CUES.flatMap(lufsOf)) + 20 * Math.log10(FAR_VOLUME);
  const names = Object.values(DECOR_SOUNDS).flatMap((own) => [own.room, own.drone, ...own.noises]);
  const ambience = Math.max(...names.flatMap(lufsOf));
  expect(faintest - ambience).toBeGreaterThan(4);
  expect(faintest - Math.max(...RARE_SOUNDS.flatMap(lufsOf))).toBeGreaterThan(3);
});

test.each([...CUE_KINDS, "scream", "gentle"])(
  "every look's %s is as loud as the others'",
  (kind) => {
    const heard = LOOKS.flatMap((look) =>
      FORMATS.map((each) => levels[`${kind}-${look}`][each].lufs),
    );
    expect(Math.max(...heard) - Math.min(...heard)).toBeLessThan(2);
  },
);
