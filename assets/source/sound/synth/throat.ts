/** A voice: buzzing cords and breath, through the resonances of a mouth. */
import { bandpass } from "./effects.ts";
import { mix, shape, valueAt, type Curve, type Layer, type Signal } from "./signal.ts";
import { drift, noise, saw, type Random } from "./sources.ts";

/** The pitches at which an adult's mouth rings. */
const VOWELS = {
  ah: [760, 1180, 2550, 3500],
  oh: [470, 820, 2500, 3300],
  oo: [330, 720, 2350, 3300],
  eh: [600, 1800, 2550, 3600],
  ee: [330, 2250, 2950, 3700],
};
const FORMANT_LEVELS = [1, 0.75, 0.4, 0.22];

export interface Throat {
  vowel: keyof typeof VOWELS;
  /** Above 1 is a smaller head, and below 1 a larger. */
  brightness: Curve;
  /** From 0 to 1: air in place of tone. */
  breath: Curve;
  /** From 0 to 1: an unsteady pitch, and a growl an octave down. */
  rasp: number;
}

export function utter(random: Random, seconds: number, hz: Curve, throat: Throat): Signal {
  const jitter = drift(random, 140);
  const quaver = drift(random, 11);
  const pitch = (t: number): number =>
    valueAt(hz, t) * (1 + 0.09 * throat.rasp * jitter(t) + 0.025 * quaver(t));
  const growl = saw(seconds, (t) => pitch(t) / 2);
  const cords = mix([saw(seconds, pitch), 1], [growl, 0.7 * throat.rasp]);
  const source = mix(
    [shape(cords, (t) => 1 - valueAt(throat.breath, t)), 1],
    [shape(noise(random, seconds), throat.breath), 1.6 * valueAt(throat.breath, 0)],
  );
  return mix(
    ...VOWELS[throat.vowel].map((formantHz, i): Layer => {
      const formant = bandpass(source, (t) => formantHz * valueAt(throat.brightness, t), 6 + 2 * i);
      return [formant, FORMANT_LEVELS[i]];
    }),
  );
}
