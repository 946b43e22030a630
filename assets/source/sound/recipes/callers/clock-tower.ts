/** The parish clerk: an old Scot with a tremor, on a hand-cranked telephone, taking the minutes. */
import { bandpass, drive, highpass, lowpass, roughen } from "../../synth/effects.ts";
import { scrape } from "../../synth/materials.ts";
import { mix, shape, swell, tape, TAU, type Layer, type Signal } from "../../synth/signal.ts";
import { crackle, drift, noise, saw, type Random } from "../../synth/sources.ts";
import { speak } from "../../synth/speech.ts";
import type { Caller, Line } from "../calls.ts";

export const CLERK: Caller = {
  source: import.meta.url,
  say,
  greeting: () => shape(roughen(saw(0.6, 170), 17, 0.5), swell(0.6)),
  behind,
  // A carbon microphone has one note that it likes.
  wire: (signal) => {
    const honk = mix([signal, 1], [bandpass(signal, 1350, 3), 0.6]);
    return lowpass(highpass(drive(honk, 2.6), 380), 2900, 1);
  },
};

/** He is more frightened each night, and lowers his voice for the last line. */
function say(_: Random, { text, isLast }: Line, wear: number): Signal {
  const pace = isLast ? 140 : 154 + 10 * wear;
  const spoken = speak(text, "en-gb-scotland+m1", isLast ? 44 : 62 + 8 * wear, Math.round(pace));
  const shaking = tape(spoken, (t) => 1 + (0.018 + 0.03 * wear) * Math.sin(TAU * 6.2 * t));
  if (!isLast) return shaking;
  const hushed = speak(text, "en-gb-scotland+whisper", 44, pace);
  return mix([shaking, 1], [tape(hushed, hushed.length / shaking.length), 0.5]);
}

/** Frying carbon, wind on the wire, and his pen. */
function behind(random: Random, seconds: number, wear: number): Signal {
  const gust = drift(random, 0.4);
  const wire = bandpass(noise(random, seconds), (t) => 760 + 180 * gust(t), 25);
  const strokes: Layer[] = [];
  for (let at = 1; at < seconds - 0.3; at += random() < 0.8 ? random(0.12, 0.25) : random(1, 3)) {
    strokes.push([scrape(random, random(0.06, 0.16), random(1900, 2700)), random(0.2, 0.5), at]);
  }
  return mix(
    [lowpass(crackle(random, seconds, 260), 2500), 1],
    [wire, 0.12 + 0.08 * wear],
    ...strokes,
  );
}
