/** Chance, noise and oscillators. */
import { createHash } from "node:crypto";
import { render, SAMPLE_RATE, TAU, valueAt, type Curve, type Signal } from "./signal.ts";

/** Draws evenly from a range, by default 0 to 1. */
export type Random = (from?: number, to?: number) => number;

/** Each sound is seeded by its name, so that changing one leaves the others as they were. */
export function seededBy(name: string): Random {
  let state = createHash("sha256").update(name).digest().readUInt32LE();
  return (from = 0, to = 1) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return from + ((to - from) * state) / 2 ** 32;
  };
}

export function noise(random: Random, seconds: number): Signal {
  return render(seconds, () => random(-1, 1));
}

/** Single clicks at random, mostly small ones. */
export function crackle(random: Random, seconds: number, perSecond: Curve): Signal {
  return render(seconds, (t) =>
    random() < valueAt(perSecond, t) / SAMPLE_RATE ? random(-1, 1) ** 3 : 0,
  );
}

/** Drifts smoothly between -1 and 1, turning about `hz` times a second. */
export function drift(random: Random, hz: number): (seconds: number) => number {
  const turns = Array.from({ length: 509 }, () => random(-1, 1));
  return (t) => {
    const turn = Math.floor(t * hz);
    const part = t * hz - turn;
    const from = turns[turn % turns.length];
    return from + (turns[(turn + 1) % turns.length] - from) * part * part * (3 - 2 * part);
  };
}

export function sine(seconds: number, hz: Curve): Signal {
  return oscillate(seconds, hz, (phase) => Math.sin(TAU * phase));
}

export function saw(seconds: number, hz: Curve): Signal {
  return oscillate(seconds, hz, (phase, step) => {
    // Rounding off the jump keeps high notes from aliasing.
    const after = Math.max(1 - phase / step, 0);
    const before = Math.max(1 - (1 - phase) / step, 0);
    return 2 * phase - 1 + after ** 2 - before ** 2;
  });
}

/** Mains hum: these levels of 60 Hz and its harmonics. It loops at any tenth of a second. */
export function hum(seconds: number, harmonics: number[]): Signal {
  return render(seconds, (t) =>
    harmonics.reduce((sum, level, i) => sum + level * Math.sin(TAU * 60 * (i + 1) * t + i * i), 0),
  );
}

function oscillate(
  seconds: number,
  hz: Curve,
  wave: (phase: number, step: number) => number,
): Signal {
  let phase = 0;
  return render(seconds, (t) => {
    const step = Math.max(valueAt(hz, t), 0.01) / SAMPLE_RATE;
    phase = (phase + step) % 1;
    return wave(phase, step);
  });
}
