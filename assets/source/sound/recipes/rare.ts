/** What is heard once in many nights. None has a gait or a side, and none is as loud as a tell. */
import type { Bank } from "../bank.ts";
import { bandpass, FAR_AWAY, highpass, inRoom, lowpass, OFFICE } from "../synth/effects.ts";
import { burst, struck } from "../synth/materials.ts";
import { cut, mix, path, secondsOf, shape, tape, TAU } from "../synth/signal.ts";
import type { Layer, Signal } from "../synth/signal.ts";
import { drift, noise, saw, type Random } from "../synth/sources.ts";
import { speak } from "../synth/speech.ts";

/** A tune of the game's own, which stops short of its last note. */
const HUMMED: [seconds: number, hz: number][] = [
  [0.55, 262],
  [0.3, 294],
  [0.75, 349],
  [0.5, 294],
  [0.35, 262],
  [0.45, 220],
  [0.9, 233],
];

export const RARE_BANK: Bank = {
  name: "rare",
  source: import.meta.url,
  opusKbps: 22,
  aacKbps: 20,
  aacSampleRate: 16_000,
  ceilingDb: -6,
  recipes: [
    { name: "rare-whisper", lufs: -34, make: child },
    { name: "rare-lullaby", lufs: -35, make: humming },
    { name: "rare-phone", lufs: -35, make: phone },
    { name: "rare-breath", lufs: -35, make: exhale },
  ],
};

/** Real words in a small voice, with no echo. A phantom's whisper has neither words nor a voice. */
function child(): Signal {
  const words = "Can I hide in here, with you?";
  // Played fast, a woman's voice comes from a smaller head.
  const voiced = tape(speak(words, "en-us+f3", 58, 112), 1.22);
  const hushed = speak(words, "en-us+whisperf", 58, 112);
  const both = mix([voiced, 1], [tape(hushed, hushed.length / voiced.length), 0.55]);
  // The ear's own shape dulls what is behind it.
  return cut(lowpass(highpass(both, 220), 3600), secondsOf(both) + 0.05, 0.05);
}

/** With the lips shut, sliding from note to note: nothing in it is struck. */
function humming(random: Random): Signal {
  let seconds = 0;
  const tune = path(
    ...HUMMED.flatMap(([length, hz]): [number, number][] => [
      [seconds + 0.06, hz],
      [(seconds += length) - 0.06, hz],
    ]),
  );
  const unsure = drift(random, 3);
  const cords = saw(seconds, (t) => tune(t) * (1 + 0.008 * (unsure(t) + Math.sin(TAU * 5 * t))));
  const nose = mix([lowpass(lowpass(cords, 620), 620), 1], [bandpass(cords, 1100, 6), 0.15]);
  const breath = path(
    [0, 0],
    [0.3, 1],
    [1.5, 0.9],
    [1.62, 0.2],
    [1.8, 0.9],
    [3.3, 0.7],
    [seconds, 0],
  );
  return cut(inRoom(shape(nose, breath), FAR_AWAY), seconds + 0.6, 0.8);
}

/** One gong, lower than the office's two, and a hand closes over it. */
function phone(random: Random): Signal {
  const strokes = Array.from({ length: 10 }, (_, stroke): Layer => {
    const ringSeconds = stroke < 7 ? 0.4 : 0.04;
    const gong = struck([
      [742, 1, ringSeconds],
      [1810, 0.6, ringSeconds / 2],
    ]);
    return [mix([gong, 1], [burst(random, 1800, 0.015), 0.3]), random(0.7, 1), stroke / 19];
  });
  const choked = shape(mix(...strokes), path([0.36, 1], [0.42, 0.35], [0.56, 0]));
  return cut(inRoom(lowpass(choked, 2200), FAR_AWAY), 1.7, 0.9);
}

/** Three times as long as any breath of the guard's, and it catches at the end. */
function exhale(random: Random): Signal {
  const seconds = 3.2;
  const closing = path([0, 1.1], [seconds, 0.8]);
  const air = noise(random, seconds);
  const mouth = [700, 1220, 2500].map((hz, i): Layer => [
    bandpass(air, (t) => hz * closing(t), 5),
    1 / (1 + i),
  ]);
  const lungs = path([0, 0], [0.35, 1], [1.8, 0.6], [seconds, 0]);
  const shudder = path([1.5, 0], [2.6, 0.7]);
  const breath = shape(mix(...mouth), (t) => lungs(t) * (1 + shudder(t) * Math.sin(TAU * 8 * t)));
  return cut(inRoom(breath, OFFICE), seconds + 0.1, 0.2);
}
