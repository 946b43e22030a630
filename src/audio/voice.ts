/** One sound on its way through howler. */
import { loadedBank, spriteOf } from "./banks.ts";
import { busVolume, isAudible, isMono } from "./mixer.ts";
import { busOf, type Sound } from "./sound-names.ts";

/** Long enough to hide the click of starting or stopping in the middle of a wave. */
const FADE_MS = 40;

export interface Voice {
  /** Follows a change in the sound's volume or in the mix. */
  adjust(sound: Sound): void;
  stop(): void;
}

/** Null if the file has not arrived or nothing can be heard now. */
export function startVoice(sound: Sound, fromSeconds: number): Voice | null {
  const sprite = spriteOf(sound.name);
  const howl = loadedBank(sprite.bank);
  if (!howl || !isAudible()) return null;

  const rate = sound.rate ?? 1;
  const fromMs = (fromSeconds * 1000 * rate) % sprite.lengthMs;
  const endsAtMs = sprite.loop ? Infinity : performance.now() + (sprite.lengthMs - fromMs) / rate;
  let { volume, pan } = placeInMix(sound);

  const id = howl.play(sound.name);
  howl.stereo(pan, id);
  if (rate !== 1) howl.rate(rate, id);
  if (fromMs > 0) howl.seek((sprite.startMs + fromMs) / 1000, id);
  if (volume > 0 && (sprite.loop || fromMs > 0)) howl.fade(0, volume, FADE_MS, id);
  else howl.volume(volume, id);

  return {
    adjust(changed) {
      const next = placeInMix(changed);
      if (next.volume !== volume) howl.volume(next.volume, id);
      if (next.pan !== pan) howl.stereo(next.pan, id);
      ({ volume, pan } = next);
    },
    stop() {
      // A fade that outlived its sound would turn down the next one that howler puts in its slot.
      const endsSoon = endsAtMs - performance.now() < FADE_MS * 4;
      if (endsSoon || volume === 0) return void howl.stop(id);
      howl.fade(volume, 0, FADE_MS, id);
      setTimeout(() => howl.stop(id), FADE_MS * 1.5);
    },
  };
}

function placeInMix(sound: Sound): { volume: number; pan: number } {
  return {
    volume: (sound.volume ?? 1) * busVolume(busOf(sound.name)),
    pan: isMono() ? 0 : (sound.pan ?? 0),
  };
}
