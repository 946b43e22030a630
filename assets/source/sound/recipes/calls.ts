/** The night line: espeak-ng down a bad wire that gets worse each night. */
import { splitIntoLines, type CallLine } from "../../../../src/audio/call-script.ts";
import type { Bank } from "../bank.ts";
import { run, toSignal } from "../programs.ts";
import { bandpass, crush, drive, highpass, hollow, lowpass, roughen } from "../synth/effects.ts";
import { click } from "../synth/materials.ts";
import { cut, mix, path, peakOf, secondsOf, shape, tape } from "../synth/signal.ts";
import type { Layer, Signal } from "../synth/signal.ts";
import { crackle, drift, hum, noise, sine, type Random } from "../synth/sources.ts";
import { tine } from "./tunes.ts";

const GREETING_SECONDS = 0.9;
const PAUSE_SECONDS = 0.42;
/** In these lines, and in each call's last, the man behind the message shows through. */
const CONFESSION = /\b(I|me|mine)\b/;

export interface CallBank extends Bank {
  /** Filled in when the recipe is made. */
  lines: CallLine[];
}

export function callBank(night: number, text: string): CallBank {
  const name = `call-${night}` as const;
  const lines: CallLine[] = [];
  const wear = Math.min((night - 1) / 5, 1);
  return {
    name,
    source: import.meta.url,
    text,
    opusKbps: 15,
    aacKbps: 18,
    aacSampleRate: 8000,
    ceilingDb: -6,
    recipes: [{ name, lufs: -23, make: (random) => call(random, text, wear, lines) }],
    lines,
  };
}

/** `wear` runs from 0 on the first night to 1 on the sixth. Times each line into `lines`. */
function call(random: Random, text: string, wear: number, lines: CallLine[]): Signal {
  const script = splitIntoLines(text);
  const speech: Layer[] = [];
  let at = GREETING_SECONDS;
  for (const [i, line] of script.entries()) {
    const confesses = CONFESSION.test(line) || i === script.length - 1;
    const voice = confesses ? confess(random, line) : announce(random, line, wear, i % 5 === 0);
    const end = at + secondsOf(voice) + PAUSE_SECONDS;
    speech.push([voice, 1, at]);
    lines.push({ startSeconds: rounded(at), endSeconds: rounded(end), text: line });
    at = end;
  }
  const wire = mix(
    ...speech,
    [greeting(), 0.22, 0.2],
    [lineNoise(random, at + 0.4, wear), 0.1 + 0.1 * wear],
    [click(random, 500), 0.8],
    [click(random, 420), 0.9, at + 0.35],
  );
  return cut(telephone(wire), at + 0.6, 0.1);
}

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

function speak(line: string, voice: string, pitch: number, wordsPerMinute: number): Signal {
  const options = ["-v", voice, "-p", `${Math.round(pitch)}`, "-s", `${wordsPerMinute}`];
  const spoken = toSignal(run("espeak-ng", [...options, "--stdout", "--stdin"], Buffer.from(line)));
  const floor = peakOf(spoken) / 200;
  const isSound = (sample: number): boolean => Math.abs(sample) > floor;
  return spoken.slice(spoken.findIndex(isSound), spoken.findLastIndex(isSound) + 1);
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

function telephone(signal: Signal): Signal {
  const band = (input: Signal): Signal => lowpass(highpass(input, 300), 3300, 1);
  return band(drive(band(signal), 2.2));
}

function rounded(seconds: number): number {
  return Math.round(seconds * 100) / 100;
}
