/** Dispatch: a woman's level voice on the loudspeakers, read off a list, with the shed's echo. */
import { bandpass, crush, drive, HALL, inRoom, lowpass, roughen } from "../../synth/effects.ts";
import { struck } from "../../synth/materials.ts";
import { mix, shape, tape, type Signal } from "../../synth/signal.ts";
import { drift, hum, noise, sine, type Random } from "../../synth/sources.ts";
import { speak } from "../../synth/speech.ts";
import { type Caller, type Line, telephone } from "../calls.ts";

export const DISPATCH: Caller = {
  source: import.meta.url,
  say,
  greeting: () => mix([struck([[784, 1, 0.9]]), 1], [struck([[554, 1, 0.9]]), 1, 0.3]),
  behind,
  wire: (signal) =>
    telephone(inRoom(mix([signal, 1], [signal, 0.16, 0.17]), { ...HALL, wet: 0.1 })),
};

/** Something is learning her voice. It says each last line along with her, and later all of them. */
function say(_: Random, { text, isLast }: Line, wear: number): Signal {
  const spoken = speak(text, "en-us+f2", 42, 152);
  const copy = speak(text, "en-us+m1", 8, 152);
  const inStep = crush(tape(copy, copy.length / spoken.length), 4200);
  return mix([drive(spoken, 1.6), 1], [inStep, isLast ? 0.3 + 0.3 * wear : 0.2 * wear, 0.015]);
}

/** The amplifier on the edge of howling, and the conveyor. */
function behind(random: Random, seconds: number, wear: number): Signal {
  const edge = drift(random, 0.5);
  const howl = shape(sine(seconds, 1870), (t) => Math.max(edge(t), 0) ** 4);
  const belt = roughen(bandpass(lowpass(noise(random, seconds), 900), 450), 6.5, 0.35);
  return mix([hum(seconds, [0, 1, 0, 0.8, 0, 0.7, 0, 0.4]), 0.4], [belt, 1], [howl, 0.5 * wear]);
}
