/** A night's call, line by line. Who speaks, and down what wire, is in callers/. */
import { splitIntoLines } from "../../../../src/audio/call-script.ts";
import type { CallName } from "../../../../src/audio/sound-names.ts";
import type { Bank } from "../bank.ts";
import { drive, highpass, lowpass } from "../synth/effects.ts";
import { click } from "../synth/materials.ts";
import { cut, mix, secondsOf, type Layer, type Signal } from "../synth/signal.ts";
import type { Random } from "../synth/sources.ts";

const GREETING_SECONDS = 0.9;
const PAUSE_SECONDS = 0.42;

export interface Line {
  text: string;
  index: number;
  isLast: boolean;
}

/** `wear` runs from 0 on the first night to 1 on the sixth. */
export interface Caller {
  /** The URL of the module that defines it. */
  source: string;
  say: (random: Random, line: Line, wear: number) => Signal;
  /** What comes before the first word. */
  greeting: (random: Random) => Signal;
  /** The noise of the line, and of the place at its other end. */
  behind: (random: Random, seconds: number, wear: number) => Signal;
  /** What all of it passes through. */
  wire: (signal: Signal) => Signal;
}

export interface CallBank extends Bank {
  text: string;
  /** When each line starts, and then when the last ends. Filled in when the recipe is made. */
  marksSeconds: number[];
}

export function callBank(name: CallName, caller: Caller, night: number, text: string): CallBank {
  const marksSeconds: number[] = [];
  const wear = Math.min((night - 1) / 5, 1);
  const make = (random: Random): Signal => call(random, caller, text, wear, marksSeconds);
  return {
    name,
    source: caller.source,
    text,
    opusKbps: 14,
    aacKbps: 17,
    aacSampleRate: 8000,
    ceilingDb: -6,
    recipes: [{ name, lufs: -23, make }],
    marksSeconds,
  };
}

function call(
  random: Random,
  caller: Caller,
  words: string,
  wear: number,
  marks: number[],
): Signal {
  const script = splitIntoLines(words);
  const speech: Layer[] = [];
  let at = GREETING_SECONDS;
  marks.push(at);
  for (const [index, text] of script.entries()) {
    const voice = caller.say(random, { text, index, isLast: index === script.length - 1 }, wear);
    speech.push([voice, 1, at]);
    at += secondsOf(voice) + PAUSE_SECONDS;
    marks.push(Math.round(at * 10) / 10);
  }
  const whole = mix(
    ...speech,
    [caller.greeting(random), 0.22, 0.2],
    [caller.behind(random, at + 0.4, wear), 0.1 + 0.1 * wear],
    [click(random, 500), 0.8],
    [click(random, 420), 0.9, at + 0.35],
  );
  return cut(caller.wire(whole), at + 0.6, 0.1);
}

export function telephone(signal: Signal): Signal {
  const band = (input: Signal): Signal => lowpass(highpass(input, 300), 3300, 1);
  return band(drive(band(signal), 2.2));
}
