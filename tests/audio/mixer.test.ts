import { expect, test, vi } from "vitest";
import { effectsOutput, onAudioFailure, setMix } from "../../src/audio/mixer.ts";
import { signal } from "@preact/signals";
import { NightAudio } from "../../src/audio/night-audio.ts";
import { loadNightSounds } from "../../src/audio/night-banks.ts";
import { cue, view } from "./views.ts";
import { equipped } from "../view/equipped.ts";

// Node has no Web Audio.
test("without Web Audio a night plays on, and each listener hears of it once", async () => {
  const [early, late, removed] = [vi.fn(), vi.fn(), vi.fn()];
  onAudioFailure(early);
  onAudioFailure(removed)();
  setMix({ master: 1, effects: 1, ambience: 1, voice: 1, mono: false, muted: false });
  await loadNightSounds(equipped());
  onAudioFailure(late);

  const audio = new NightAudio(equipped(), signal({ gentleScares: false }), []);
  audio.playCall(null);
  audio.update(view({ cues: [cue()] }));
  await loadNightSounds(equipped());
  audio.dispose();

  expect([early, late, removed].map((listener) => listener.mock.calls.length)).toEqual([1, 1, 0]);
  expect(effectsOutput()).toBeNull();
});
