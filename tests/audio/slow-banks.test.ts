/** A night on a slow line: only the first banks have come. */
import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import sprites from "../../assets/sounds/sprites.json";
import { firstBanks, vitalBanks } from "../../src/audio/needs.ts";
import { NightAudio } from "../../src/audio/night-audio.ts";
import { PATIENCE_MS } from "../../src/audio/night-banks.ts";
import { RARE_SOUNDS, type Sound } from "../../src/audio/sound-names.ts";
import { CUE_KINDS, SHARED_CUE_KINDS } from "../../src/engine/senses.ts";
import type { PlayerView } from "../../src/night/player-view.ts";
import { equipped, PHANTOM, SLEEPER, WALKER } from "../view/equipped.ts";
import { cue, view } from "./views.ts";

const line = vi.hoisted(() => ({
  loaded: new Set<string>(),
  asked: new Map<string, () => void>(),
  started: [] as Sound[],
}));

vi.mock("../../src/audio/banks.ts", async (original) => ({
  ...(await original<object>()),
  loadedBank: (bank: string) => (line.loaded.has(bank) ? {} : undefined),
  loadBank: (bank: string) => new Promise<void>((resolve) => line.asked.set(bank, resolve)),
}));

vi.mock("../../src/audio/voice.ts", () => ({
  startVoice(sound: Sound) {
    const { bank, loop } = sprites[sound.name as "fan"];
    if (!line.loaded.has(bank)) return null;
    if (!loop) line.started.push(sound);
    return { adjust() {}, stop() {} };
  },
}));

const map = equipped({ animatronics: [{ ...WALKER, look: "doll" }, SLEEPER, PHANTOM] });
const comfort = signal({ gentleScares: false });
const STEP = cue();
let audio: NightAudio;

async function heard(fields: Partial<PlayerView>) {
  line.started = [];
  audio.update(view(fields));
  await vi.advanceTimersByTimeAsync(1);
  return line.started;
}

async function settle(banks: string[], arrived = true) {
  for (const bank of banks) {
    if (arrived) line.loaded.add(bank);
    line.asked.get(bank)?.();
  }
  await vi.advanceTimersByTimeAsync(1);
}

beforeEach(async () => {
  vi.useFakeTimers();
  line.loaded = new Set(firstBanks(map));
  line.asked.clear();
  comfort.value = { gentleScares: false };
  audio = new NightAudio(map, comfort, []);
  await heard({ seconds: 0 });
});

afterEach(() => {
  audio.dispose();
  vi.useRealTimers();
});

test.each([...CUE_KINDS, ...SHARED_CUE_KINDS])(
  "%s is heard at once, and captioned",
  async (kind) => {
    const tell = cue({ kind });
    expect(await heard({ cues: [tell] })).toHaveLength(1);
    expect(audio.needsCaption(tell)).toBe(true);
  },
);

test("a borrowed sound keeps the cue's side and distance", async () => {
  const cues = [cue({ door: "right", distance: "far" })];
  expect(await heard({ cues })).toMatchObject([{ name: "tread", pan: 0.8, volume: 0.4 }]);
});

test("from the first cue, the clock waits for every tell and scream", async () => {
  expect(audio.isReady()).toBe(true);
  await heard({ cues: [STEP] });
  const [last, ...others] = vitalBanks(map).toReversed();
  await settle(others);
  expect(audio.isReady()).toBe(false);
  await settle([last]);
  expect(audio.isReady()).toBe(true);

  const next = cue({ t: 2 });
  expect(await heard({ seconds: 2, cues: [next] })).toMatchObject([{ name: "footsteps-doll" }]);
  expect([audio.needsCaption(STEP), audio.needsCaption(next)]).toEqual([true, false]);
  const caught = { who: "bonnie", door: "left" } as const;
  expect(await heard({ outcome: "caught", caught })).toMatchObject([{ name: "scream-doll" }]);
});

test("the clock never stops if they came in time", async () => {
  await settle(vitalBanks(map));
  audio.update(view({ cues: [STEP] }));
  expect([audio.isReady(), audio.needsCaption(STEP)]).toEqual([true, false]);
});

test("a resumed night waits at once", () => {
  const resumed = new NightAudio(map, comfort, []);
  resumed.update(view({ seconds: 200 }));
  expect(resumed.isReady()).toBe(false);
  resumed.dispose();
});

test("a blackout is heard, and waits for its music box", async () => {
  await settle(vitalBanks(map));
  expect(await heard({ blackout: "dark" })).toHaveLength(1);
  expect(audio.isReady()).toBe(false);
  await settle(["blackout"]);
  expect(audio.isReady()).toBe(true);
});

test.each([
  ["fail", () => settle(vitalBanks(map), false)],
  ["never answer", () => vi.advanceTimersByTimeAsync(PATIENCE_MS)],
])("files that %s hold the clock only once", async (_, giveUp) => {
  await heard({ cues: [STEP] });
  await giveUp();
  expect(await heard({ seconds: 2, cues: [cue({ t: 2 })] })).toMatchObject([{ name: "tread" }]);
  expect(audio.isReady()).toBe(true);
});

test.each([
  [false, "sting"],
  [true, "static"],
])("a jumpscare with no scream is not silent (gentle: %s)", async (gentleScares, name) => {
  comfort.value = { gentleScares };
  const caught = { who: "bonnie", door: "left" } as const;
  expect(await heard({ outcome: "caught", caught })).toMatchObject([{ name }]);
});

test.each(RARE_SOUNDS)("%s borrows nothing, then plays from the center", async (name) => {
  expect(audio.playRare(name)).not.toBe("");
  await settle([]);
  expect(line.started).toEqual([]);
  await settle(["rare"]);
  audio.playRare(name);
  await settle([]);
  expect(line.started).toEqual([{ name }]);
});
