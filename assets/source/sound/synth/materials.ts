/** Things that are struck, dragged, shaken or driven by a motor. */
import { bandpass, drive, highpass, lowpass, resonate, roughen } from "./effects.ts";
import {
  fall,
  mix,
  render,
  SAMPLE_RATE,
  shape,
  swell,
  TAU,
  valueAt,
  type Curve,
  type Layer,
  type Signal,
} from "./signal.ts";
import { crackle, drift, noise, saw, sine, type Random } from "./sources.ts";

export type Mode = [hz: number, level: number, ringSeconds: number];

/** A struck body, as the sum of the ways in which it rings. */
export function struck(modes: Mode[]): Signal {
  const seconds = Math.max(...modes.map((mode) => mode[2]));
  const sum = render(seconds, () => 0);
  for (const [hz, level, ringSeconds] of modes) {
    if (hz > SAMPLE_RATE / 3) continue;
    const keep = 0.001 ** (1 / (ringSeconds * SAMPLE_RATE));
    const turn = 2 * keep * Math.cos((TAU * hz) / SAMPLE_RATE);
    let before = -level * Math.sin((TAU * hz) / SAMPLE_RATE);
    let now = 0;
    for (let i = 0; i < sum.length; i++) {
      sum[i] += now;
      const next = turn * now - keep * keep * before;
      before = now;
      now = next;
    }
  }
  return sum;
}

/** A puff of noise: the moment of contact. */
export function burst(random: Random, hz: number, seconds: number, q = 0.8): Signal {
  return shape(bandpass(noise(random, seconds), hz, q), fall(seconds));
}

/** Sheet metal: many modes with no harmony among them. */
export function metal(random: Random, lowestHz: number, seconds: number, modes = 24): Signal {
  const ringing = Array.from({ length: modes }, (_, i): Mode => {
    const hz = lowestHz * (1 + i * 0.42) ** 1.25 * random(0.93, 1.07);
    const level = (random() < 0.5 ? -1 : 1) * random(0.3, 1) * (1 + i) ** -0.45;
    return [hz, level, (seconds * random(0.5, 1)) / (1 + i * 0.07)];
  });
  return mix([struck(ringing), 1], [burst(random, Math.min(lowestHz * 8, 5000), 0.04), 0.6]);
}

/** Dead weight landing. It is overdriven so that a laptop's speakers have overtones to play. */
export function thud(random: Random, hz: number, seconds: number): Signal {
  const body = sine(seconds, (t) => hz * (1 + 1.2 * Math.exp(-t / 0.018)));
  const floor = resonate(noise(random, seconds), [hz * 3.1, hz * 5.3, hz * 8.7], 4);
  return mix(
    [drive(shape(body, fall(seconds, 0.003)), 2), 0.7],
    [shape(floor, fall(seconds * 0.7, 0.002)), 1],
  );
}

/** Loose parts that jingle and settle. */
export function rattle(random: Random, hz: number, seconds: number, pieces: number): Signal {
  return mix(
    ...Array.from({ length: pieces }, (): Layer => {
      const late = random() ** 1.6;
      const piece = metal(random, hz * random(0.75, 1.35), random(0.06, 0.22), 5);
      return [piece, random(0.4, 1) * (1 - 0.8 * late), late * seconds];
    }),
  );
}

/** A small geared motor. */
export function servo(random: Random, seconds: number, hz: Curve): Signal {
  const strain = drift(random, 30);
  const winding = saw(seconds, (t) => valueAt(hz, t) * (1 + 0.025 * strain(t)));
  const gears = roughen(bandpass(noise(random, seconds), 2600, 1.5), 83, 0.5);
  const motor = mix([resonate(winding, [900, 1900, 3300], 2.5), 1], [gears, 0.45]);
  return shape(motor, (t) => Math.sqrt(Math.max(swell(seconds)(t), 0)));
}

/** Something that sticks and slips `slipHz` times a second, and rings at these pitches. */
export function creak(random: Random, seconds: number, slipHz: Curve, pitches: number[]): Signal {
  const grip = drift(random, 22);
  const slips = saw(seconds, (t) => valueAt(slipHz, t) * (1 + 0.22 * grip(t)));
  const body = resonate(highpass(slips, pitches[0]), pitches, 16);
  return shape(body, (t) => swell(seconds)(t) * (0.7 + 0.3 * grip(t + 5)));
}

/** Something dragged over grit. */
export function scrape(random: Random, seconds: number, hz: Curve): Signal {
  const grit = mix([crackle(random, seconds, 1400), 1], [noise(random, seconds), 0.12]);
  return shape(bandpass(grit, hz, 2.2), swell(seconds));
}

/** Air let out of a cylinder. */
export function hiss(random: Random, seconds: number): Signal {
  const air = lowpass(highpass(noise(random, seconds), 1800), 6500);
  return shape(air, fall(seconds * 1.3, 0.02));
}

/** A switch or a relay, which bounces once. */
export function click(random: Random, hz: number): Signal {
  return mix([metal(random, hz, 0.035, 7), 1], [metal(random, hz * 1.3, 0.03, 7), 0.5, 0.019]);
}
