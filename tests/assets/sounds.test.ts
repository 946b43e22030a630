import { readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { bakedFile, readManifests, screamMargin } from "../../assets/source/sound/baked.ts";
import { allBanks, fingerprintOf } from "../../assets/source/sound/catalog.ts";
import { levelOf } from "../../assets/source/sound/loudness.ts";
import { FORMATS } from "../../assets/source/sound/pack.ts";
import { sine } from "../../assets/source/sound/synth/sources.ts";
import pizzeria from "../../rooms/pizzeria.json";
import { BUILT_IN } from "../../src/art/built-in.ts";
import { callOf, RING_SECONDS } from "../../src/audio/calls.ts";
import { FAR_VOLUME } from "../../src/audio/night-sounds.ts";
import { DISTANT_NOISES, SOUND_NAMES } from "../../src/audio/sound-names.ts";
import { LOOKS } from "../../src/core/vocabulary.ts";
import { CUE_KINDS } from "../../src/engine/senses.ts";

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

test("every cue of every look arrives with the office", () => {
  expect(CUES.filter((name) => sprites[name].bank !== "office")).toEqual([]);
});

test.each(pizzeria.nights.map(({ call }, i) => [i + 1, call] as const))(
  "night %i's call has its voice, and subtitles that span it",
  (night, text) => {
    const { voice, lines } = callOf(BUILT_IN, night, text)!;
    expect(voice?.sound, "run npm run bake:sounds").toBe(`call-${night}`);
    const seconds = RING_SECONDS + sprites[`call-${night}`].lengthMs / 1000;
    expect(lines.map((line) => line.text).join(" ")).toBe(text);
    expect(lines.at(-1)?.endSeconds).toBeCloseTo(seconds - 0.6, 1);
    expect(seconds).toBeGreaterThan(20);
    expect(seconds).toBeLessThan(45);
  },
);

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
    expect(bytesOf(`office.${format}`)).toBeLessThan(220_000);
    expect(bytesOf(`tools.${format}`)).toBeLessThan(140_000);
  }
  const total = readdirSync(bakedFile("")).reduce((sum, file) => sum + bytesOf(file), 0);
  expect(total).toBeLessThan(2_500_000);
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
  const ambience = Math.max(...["fan", "drone", ...DISTANT_NOISES].flatMap(lufsOf));
  expect(faintest - ambience).toBeGreaterThan(4);
});
