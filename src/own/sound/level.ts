/** Brings anyone's recording to the game's mix: trimmed, leveled, and under a ceiling. */

export const SAMPLE_RATE = 48_000;

export type Role = "scream" | "footsteps" | "call" | "music" | "ambience" | "story";

interface Target {
  /** Of the loudest 400 ms, as the baked sounds of that kind have it. */
  lufs: number;
  mostSeconds: number;
  loop: boolean;
}

export const TARGETS: Record<Role, Target> = {
  scream: { lufs: -10, mostSeconds: 3, loop: false },
  footsteps: { lufs: -21.5, mostSeconds: 2.5, loop: false },
  call: { lufs: -23, mostSeconds: 240, loop: false },
  story: { lufs: -25, mostSeconds: 20, loop: false },
  music: { lufs: -23, mostSeconds: 240, loop: true },
  // Under the faintest cue, which it must never hide.
  ambience: { lufs: -35, mostSeconds: 240, loop: true },
};

export const CEILING = 10 ** (-4.5 / 20);
/** What is this far below a recording's peak, at its start or its end, is the wait before and after. */
const QUIET = 0.04;
const SILENT = 1e-4;
const LEAD_SECONDS = 0.03;
const TAIL_SECONDS = 0.2;
const SEAM_SECONDS = 0.05;

/** ITU-R BS.1770's weighting at 48 kHz: a lift of the treble, then a cut of the deepest bass. */
const EAR = [
  [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077],
  [1, -2, 1, -1.99004745, 0.99007225],
];

const toSamples = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

function lufsOf(samples: Float32Array): number {
  const heard = samples.slice();
  for (const [b0, b1, b2, a1, a2] of EAR) {
    for (let at = 0, first = 0, second = 0; at < heard.length; at++) {
      const sample = heard[at];
      const out = b0 * sample + first;
      first = b1 * sample - a1 * out + second;
      second = b2 * sample - a2 * out;
      heard[at] = out;
    }
  }
  const window = toSamples(0.4);
  let most = 0;
  for (let at = 0, energy = 0; at < heard.length; at++) {
    energy += heard[at] ** 2 - (at >= window ? heard[at - window] ** 2 : 0);
    most = Math.max(most, energy);
  }
  return -0.691 + 10 * Math.log10(most / window);
}

function trimmed(channels: Float32Array[], { mostSeconds, loop }: Target): Float32Array[] {
  let peak = 0;
  for (const samples of channels)
    for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  if (peak < SILENT) throw new Error("it is silent");
  const isSound = (sample: number): boolean => Math.abs(sample) > (loop ? SILENT : QUIET * peak);
  const firsts = channels.map((samples) => samples.findIndex(isSound)).filter((at) => at >= 0);
  const last = Math.max(...channels.map((samples) => samples.findLastIndex(isSound)));
  const start = Math.max(0, Math.min(...firsts) - (loop ? 0 : toSamples(LEAD_SECONDS)));
  const end = Math.min(
    last + 1 + (loop ? 0 : toSamples(TAIL_SECONDS)),
    start + toSamples(mostSeconds),
  );
  return channels.map((samples) => samples.slice(start, end));
}

/** A loop's end is blended into its start, and any other sound fades out. */
function withoutClicks(samples: Float32Array, loop: boolean): Float32Array {
  const seam = Math.min(toSamples(SEAM_SECONDS), Math.floor(samples.length / 4));
  const end = samples.length - seam;
  for (let at = 0; at < seam; at++) {
    samples[end + at] *= 1 - at / seam;
    if (loop) samples[at] = (samples[at] * at) / seam + samples[end + at];
  }
  return loop ? samples.subarray(0, end) : samples;
}

/** A cue is placed by the game, so it is one channel: the louder, since the two may cancel out. */
function channelsFor(channels: Float32Array[], { loop }: Target): Float32Array[] {
  if (loop) return channels.slice(0, 2);
  const loudness = channels.map(lufsOf);
  return [channels[loudness.indexOf(Math.max(...loudness))]];
}

/** `volume` only turns it down. Throws if there is nothing to hear. */
export function leveled(recorded: Float32Array[], role: Role, volume = 1): Float32Array[] {
  const target = TARGETS[role];
  const finite = recorded.map((samples) =>
    samples.map((sample) => (Number.isFinite(sample) ? sample : 0)),
  );
  const channels = trimmed(channelsFor(finite, target), target).map((samples) =>
    withoutClicks(samples, target.loop),
  );
  const shortBy = (all: Float32Array[]): number =>
    10 ** ((target.lufs - Math.max(...all.map(lufsOf))) / 20);
  let gain = 1;
  let result = channels;
  // Rounding off the peaks costs some loudness, which the next pass makes up.
  for (let pass = 0; pass < 4; pass++) {
    const short = shortBy(result);
    if (pass > 0 && short < 1.03) break;
    gain *= short;
    result = channels.map((samples) =>
      samples.map((sample) => CEILING * Math.tanh((sample * gain) / CEILING)),
    );
  }
  return volume < 1 ? result.map((samples) => samples.map((sample) => sample * volume)) : result;
}
