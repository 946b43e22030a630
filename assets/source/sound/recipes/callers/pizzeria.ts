/** The night line: a cheerful machine down a bad wire that gets worse each night. */
import { bandpass, crush, hollow, lowpass, roughen } from "../../synth/effects.ts";
import { cut, mix, path, secondsOf, shape, tape } from "../../synth/signal.ts";
import type { Layer, Signal } from "../../synth/signal.ts";
import { crackle, drift, hum, noise, sine, type Random } from "../../synth/sources.ts";
import { speak } from "../../synth/speech.ts";
import { type Caller, telephone } from "../calls.ts";
import { tine } from "../tunes.ts";

/** In these lines, and in each call's last, the man behind the message shows through. */
const CONFESSION = /\b(I|me|mine)\b/;

export const NIGHT_LINE: Caller = {
  source: import.meta.url,
  say: (random, { text, index, isLast }, wear) =>
    CONFESSION.test(text) || isLast
      ? confess(random, text)
      : announce(random, text, wear, index % 5 === 0),
  greeting,
  behind: lineNoise,
  wire: telephone,
};

/** The cheerful machine, on a tape that wavers and sometimes sticks. */
function announce(random: Random, line: string, wear: number, sticks: boolean): Signal {
  const wow = drift(random, 2.5);
  const spoken = speak(line, "en-us+m3", 48 - 18 * wear, 150);
  const played = tape(spoken, (t) => 1 + (0.008 + 0.035 * wear) * wow(t));
  const voice = mix(
    [roughen(played, 52, 0.08 + 0.12 * wear), 1],
    [crush(played, 3100), 0.2 * wear],
  );
  if (!sticks) return voice;
  const snag = cut(voice, 0.11, 0.01);
  return mix([snag, 0.7], [snag, 0.7, 0.14], [voice, 1, 0.28]);
}

/** Lower and slower, with a whisper just behind it, and running down at the end. */
function confess(random: Random, line: string): Signal {
  const spoken = speak(line, "en-us+m3", 22, 142);
  const whispered = speak(line, "en-us+whisper", 22, 142);
  const inStep = tape(whispered, whispered.length / spoken.length);
  const both = hollow(mix([spoken, 1], [inStep, 0.25, 0.02]), 140, 0.3);
  const seconds = secondsOf(both);
  return tape(both, path([seconds * 0.6, 0.96], [seconds * 1.1, random(0.78, 0.85)]));
}

/** Three tones that ought to rise. */
function greeting(): Signal {
  return mix(...[950, 1400, 1320].map((hz, i): Layer => [cut(sine(0.17, hz), 0.17), 1, i * 0.18]));
}

/** Hiss, hum and crackle, and on later nights a music box in the room at the other end. */
function lineNoise(random: Random, seconds: number, wear: number): Signal {
  const storm = drift(random, 0.8);
  const sparks = crackle(random, seconds, (t) => 3 + 90 * wear * Math.max(storm(t), 0) ** 3);
  const notes: Layer[] = [];
  for (let at = seconds / 2; at < seconds - 2; at += random(1.2, 2.8)) {
    notes.push([tine(random, [659, 523, 494, 440][notes.length % 4]), 0.3 * wear, at]);
  }
  const hiss = shape(bandpass(noise(random, seconds), 1400), (t) => 0.75 + 0.25 * storm(t));
  const buzz = hum(seconds, [0, 0, 1, 0, 1, 0, 0.7]);
  return mix([hiss, 0.13], [buzz, 0.06], [lowpass(sparks, 3000), 1], ...notes);
}
