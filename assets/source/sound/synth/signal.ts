/** Mono signals, and ways to cut and join them. Times are in seconds. */

export const SAMPLE_RATE = 48_000;
export const TAU = 2 * Math.PI;

export type Signal = Float32Array;

/** A value that may change with time. */
export type Curve = number | ((seconds: number) => number);

/** `peak` is the height that the signal is scaled to, whatever its own. */
export type Layer = [signal: Signal, peak: number, atSeconds?: number];

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function secondsOf(signal: Signal): number {
  return signal.length / SAMPLE_RATE;
}

export function valueAt(curve: Curve, seconds: number): number {
  return typeof curve === "number" ? curve : curve(seconds);
}

export function render(seconds: number, sample: (seconds: number) => number): Signal {
  const signal = new Float32Array(toSamples(seconds));
  for (let i = 0; i < signal.length; i++) signal[i] = sample(i / SAMPLE_RATE);
  return signal;
}

export function peakOf(signal: Signal): number {
  let peak = 0;
  for (const sample of signal) peak = Math.max(peak, Math.abs(sample));
  return peak;
}

export function mix(...layers: Layer[]): Signal {
  const ends = layers.map(([signal, , atSeconds = 0]) => toSamples(atSeconds) + signal.length);
  const sum = new Float32Array(Math.max(...ends));
  for (const [signal, peak, atSeconds = 0] of layers) {
    const gain = peak / (peakOf(signal) || 1);
    const offset = toSamples(atSeconds);
    for (let i = 0; i < signal.length; i++) sum[offset + i] += signal[i] * gain;
  }
  return sum;
}

export function shape(signal: Signal, gain: Curve): Signal {
  return signal.map((sample, i) => sample * valueAt(gain, i / SAMPLE_RATE));
}

/** The envelope of something struck. It falls by 60 dB over `seconds`. */
export function fall(seconds: number, attackSeconds = 0.001): (seconds: number) => number {
  return (t) => Math.min(t / attackSeconds, 1) * Math.exp((-6.9 * t) / seconds);
}

/** A smooth rise and fall. */
export function swell(seconds: number): (seconds: number) => number {
  return (t) => Math.sin(Math.PI * Math.min(t / seconds, 1));
}

/** Straight lines through the points, level beyond the ends. */
export function path(...points: [seconds: number, value: number][]): (seconds: number) => number {
  return (t) => {
    let next = 0;
    while (next < points.length && points[next][0] <= t) next++;
    if (next === 0 || next === points.length) return points[Math.max(next - 1, 0)][1];
    const from = points[next - 1];
    const to = points[next];
    return from[1] + ((to[1] - from[1]) * (t - from[0])) / (to[0] - from[0]);
  };
}

/** Exactly this long, faded out at its end. */
export function cut(signal: Signal, seconds: number, fadeSeconds = seconds / 4): Signal {
  const kept = new Float32Array(toSamples(seconds));
  kept.set(signal.subarray(0, kept.length));
  return shape(kept, (t) => Math.min((seconds - t) / fadeSeconds, 1));
}

/** Plays a signal like a tape at that speed, until it runs out. */
export function tape(signal: Signal, speed: Curve): Signal {
  const samples: number[] = [];
  for (let at = 0; at < signal.length - 1; at += valueAt(speed, samples.length / SAMPLE_RATE)) {
    const whole = Math.floor(at);
    samples.push(signal[whole] + (signal[whole + 1] - signal[whole]) * (at - whole));
  }
  return Float32Array.from(samples);
}

/** A loop of events: what rings on past the end is heard again at the start. */
export function wrapped(signal: Signal, seconds: number): Signal {
  const loop = new Float32Array(toSamples(seconds));
  signal.forEach((sample, i) => (loop[i % loop.length] += sample));
  return loop;
}

/** A loop of steady noise. The signal's excess length is the crossfade. */
export function crossfaded(signal: Signal, seconds: number): Signal {
  const loop = signal.slice(0, toSamples(seconds));
  const overlap = signal.length - loop.length;
  for (let i = 0; i < overlap; i++) {
    const angle = (Math.PI / 2) * (i / overlap);
    loop[i] = loop[i] * Math.sin(angle) + signal[loop.length + i] * Math.cos(angle);
  }
  return loop;
}
