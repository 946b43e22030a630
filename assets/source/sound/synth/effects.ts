/** Filters, distortion and rooms. */
import {
  mix,
  peakOf,
  SAMPLE_RATE,
  TAU,
  toSamples,
  valueAt,
  type Curve,
  type Layer,
  type Signal,
} from "./signal.ts";

export function lowpass(signal: Signal, hz: Curve, q = 0.7): Signal {
  return filter(signal, hz, q, "low");
}

export function highpass(signal: Signal, hz: Curve, q = 0.7): Signal {
  return filter(signal, hz, q, "high");
}

export function bandpass(signal: Signal, hz: Curve, q = 1): Signal {
  return filter(signal, hz, q, "band");
}

/** The signal through a body that rings at these pitches, the higher ones more weakly. */
export function resonate(signal: Signal, pitches: number[], q: number): Signal {
  return mix(...pitches.map((hz, i): Layer => [bandpass(signal, hz, q), 1 / (1 + i * 0.5)]));
}

/** An overdriven amplifier: 1 is warm, and 10 is torn. */
export function drive(signal: Signal, amount: number): Signal {
  const gain = amount / peakOf(signal);
  return signal.map((sample) => Math.tanh(sample * gain));
}

/** A cheap voice chip: a low sample rate, unfiltered. */
export function crush(signal: Signal, hz: number): Signal {
  const hold = SAMPLE_RATE / hz;
  return signal.map((_, i) => signal[Math.floor(Math.floor(i / hold) * hold)]);
}

/** Chops the signal too fast to count, which the ear takes for a rasp or for a machine. */
export function roughen(signal: Signal, hz: number, depth: number): Signal {
  return signal.map((x, i) => x * (1 - depth + depth * Math.sin((TAU * hz * i) / SAMPLE_RATE)));
}

/** The hollow ring of a tube or an empty shell. */
export function hollow(signal: Signal, hz: number, feedback: number): Signal {
  const delay = toSamples(1 / hz);
  const out = signal.slice();
  for (let i = delay; i < out.length; i++) out[i] += feedback * out[i - delay];
  return out;
}

export interface Room {
  /** How long the echo takes to fall by 60 dB. */
  seconds: number;
  /** Scales the distance between the walls. */
  size: number;
  dampHz: number;
  /** The echo's peak beside the direct sound's. */
  wet: number;
}

export const OFFICE: Room = { seconds: 0.5, size: 0.4, dampHz: 4500, wet: 0.18 };
export const HALL: Room = { seconds: 1.4, size: 1, dampHz: 3800, wet: 0.3 };
export const FAR_AWAY: Room = { seconds: 2.8, size: 1.7, dampHz: 2200, wet: 1.1 };

const WALL_DELAYS_MS = [23.3, 29.1, 37.9, 41.3, 49.7, 59.3, 67.1, 79.9];
const DIFFUSER_DELAYS_MS = [4.7, 3.1, 11.3];

/** A feedback delay network. */
export function inRoom(signal: Signal, room: Room): Signal {
  const padded = new Float32Array(signal.length + toSamples(room.seconds));
  padded.set(signal);
  const input = DIFFUSER_DELAYS_MS.reduce(diffuse, highpass(padded, 140));
  const damping = 1 - Math.exp((-TAU * room.dampHz) / SAMPLE_RATE);
  const walls = WALL_DELAYS_MS.map((ms) => {
    const seconds = (ms * room.size) / 1000;
    const line = new Float32Array(toSamples(seconds));
    return { line, gain: 0.001 ** (seconds / room.seconds), heard: 0 };
  });
  const echo = input.map((sample, i) => {
    let sum = 0;
    for (const wall of walls) {
      wall.heard += damping * (wall.line[i % wall.line.length] * wall.gain - wall.heard);
      sum += wall.heard;
    }
    const shared = (2 * sum) / walls.length;
    for (const wall of walls) wall.line[i % wall.line.length] = sample + wall.heard - shared;
    return sum;
  });
  return mix([signal, 1], [echo, room.wet]);
}

/** An all-pass filter, which smears a click without coloring it. */
function diffuse(signal: Signal, delayMs: number): Signal {
  const line = new Float32Array(toSamples(delayMs / 1000));
  return signal.map((sample, i) => {
    const delayed = line[i % line.length];
    const stored = sample + 0.6 * delayed;
    line[i % line.length] = stored;
    return delayed - 0.6 * stored;
  });
}

/** A state-variable filter, which stays stable while its pitch is swept. */
function filter(signal: Signal, hz: Curve, q: number, output: "low" | "band" | "high"): Signal {
  let bandState = 0;
  let lowState = 0;
  let g = 0;
  return signal.map((sample, i) => {
    if (i % 16 === 0) {
      g = Math.tan(Math.PI * Math.min(valueAt(hz, i / SAMPLE_RATE) / SAMPLE_RATE, 0.45));
    }
    const high = (sample - (1 / q + g) * bandState - lowState) / (1 + g / q + g * g);
    const band = g * high + bandState;
    const low = g * band + lowState;
    bandState = g * high + band;
    lowState = g * band + low;
    return output === "low" ? low : output === "band" ? band / q : high;
  });
}
