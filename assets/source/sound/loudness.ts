/** Loudness as ITU-R BS.1770 defines it, for one channel at 48 kHz. */
import { highpass } from "./synth/effects.ts";
import { peakOf, shape, toSamples, type Signal } from "./synth/signal.ts";

export interface Level {
  /** The loudest 400 ms. */
  lufs: number;
  peakDb: number;
}

type Biquad = [b0: number, b1: number, b2: number, a1: number, a2: number];

/** The standard's weighting: a lift of the treble, then a cut of the deepest bass. */
const EAR: Biquad[] = [
  [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077],
  [1, -2, 1, -1.99004745, 0.99007225],
];

export function levelOf(signal: Signal): Level {
  const tenths = (value: number): number => Math.round(value * 10) / 10;
  return { lufs: tenths(lufsOf(signal)), peakDb: tenths(20 * Math.log10(peakOf(signal))) };
}

/** Brings a sound to that loudness, and rounds off any peak that would pass the ceiling. */
export function master(signal: Signal, lufs: number, ceilingDb: number, loop: boolean): Signal {
  const ceiling = 10 ** (ceilingDb / 20);
  // Filtering a loop would break its seam.
  const source = loop ? signal : highpass(signal, 30);
  let gain = 10 ** ((lufs - lufsOf(source)) / 20);
  let result = source;
  for (let pass = 0; pass < 4; pass++) {
    result = shape(source, gain).map((sample) => ceiling * Math.tanh(sample / ceiling));
    gain *= 10 ** ((lufs - lufsOf(result)) / 20);
  }
  return result;
}

function lufsOf(signal: Signal): number {
  const heard = EAR.reduce(biquad, signal);
  const window = toSamples(0.4);
  let energy = 0;
  let most = 0;
  for (let i = 0; i < heard.length; i++) {
    energy += heard[i] ** 2 - (i >= window ? heard[i - window] ** 2 : 0);
    most = Math.max(most, energy);
  }
  return -0.691 + 10 * Math.log10(most / window);
}

function biquad(signal: Signal, [b0, b1, b2, a1, a2]: Biquad): Signal {
  let first = 0;
  let second = 0;
  return signal.map((sample) => {
    const out = b0 * sample + first;
    first = b1 * sample - a1 * out + second;
    second = b2 * sample - a2 * out;
    return out;
  });
}
