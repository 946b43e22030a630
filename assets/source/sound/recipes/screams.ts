import { LOOKS, type Look } from "../../../../src/core/vocabulary.ts";
import type { Bank } from "../bank.ts";
import { bandpass, drive, highpass, inRoom, lowpass, OFFICE, roughen } from "../synth/effects.ts";
import { creak, metal, scrape, servo, struck, thud } from "../synth/materials.ts";
import { cut, mix, path, shape, swell, TAU, type Layer, type Signal } from "../synth/signal.ts";
import { drift, noise, type Random } from "../synth/sources.ts";
import { utter } from "../synth/throat.ts";
import { BODIES, china, syllable } from "./bodies.ts";

const SECONDS = 1.7;

interface Scream {
  hz: (seconds: number) => number;
  /** Further throats, at these multiples of the pitch. */
  chord: number[];
  /** Screams alarm by fluttering 30 to 150 times a second. */
  flutterHz: number;
  /** What its body adds. Shearing steel, if left out. */
  wreck?: (random: Random) => Signal;
}

const yelp = path([0, 0.6], [0.07, 1], [1.1, 1.06], [SECONDS, 0.78]);

const SCREAMS: Record<Look, Scream> = {
  // A roar, with a much smaller voice trapped inside it.
  bear: { hz: (t) => 150 * yelp(t), chord: [0.51, 1.41, 4.3], flutterHz: 38 },
  // A shriek that keeps climbing, and breaks upward.
  rabbit: {
    hz: path([0, 520], [0.06, 840], [0.6, 930], [0.64, 1240], [1.4, 1380], [SECONDS, 1050]),
    chord: [1.06, 0.71, 0.26],
    flutterHz: 112,
  },
  // A squawk that warbles like a siren.
  chicken: {
    hz: (t) => 560 * yelp(t) * (1 + 0.13 * Math.sin(TAU * 8.5 * t)),
    chord: [1.19, 1.48, 0.37],
    flutterHz: 67,
  },
  // A howl that catches and starts again.
  fox: {
    hz: path([0, 260], [0.1, 520], [0.5, 400], [0.56, 620], [1.1, 540], [SECONDS, 290]),
    chord: [1.08, 0.5, 2.1],
    flutterHz: 84,
  },
  // Every motor races, stalls and races again, over a grinding wheel.
  endoskeleton: {
    hz: path([0, 300], [0.45, 1250], [0.5, 420], [1.15, 1500], [1.3, 1500], [SECONDS, 200]),
    chord: [1.41, 0.5, 0.18],
    flutterHz: 140,
    wreck: (random) => roughen(scrape(random, SECONDS, path([0, 3000], [SECONDS, 5200])), 55, 0.5),
  },
  // A top C, held until the face breaks.
  doll: {
    hz: path([0, 780], [0.08, 1047], [1.15, 1080], [SECONDS, 700]),
    chord: [1.06, 1.5, 0.5],
    flutterHz: 48,
    wreck: (random) =>
      mix(
        ...Array.from({ length: 60 }, (_, i): Layer => [
          china(random, random(1500, 4200)),
          random(0.5, 1),
          (i < 20 ? 0 : 0.95) + 0.55 * random() ** 2,
        ]),
      ),
  },
  // The whole choir on one burst bellows, and the alarm on its back runs away.
  monk: {
    hz: path(
      [0, 392],
      [0.4, 392],
      [0.43, 370],
      [0.8, 370],
      [0.83, 494],
      [1.3, 494],
      [SECONDS, 260],
    ),
    chord: [2, 1.06, 3],
    flutterHz: 31,
    wreck: (random) =>
      mix(
        ...Array.from({ length: 34 }, (_, stroke): Layer => [
          struck([
            [stroke % 2 === 0 ? 2900 : 2200, 1, 0.3],
            [4700, 0.5, 0.15],
          ]),
          random(0.8, 1),
          stroke / 22,
        ]),
      ),
  },
};

export const SCREAM_BANKS = LOOKS.map((look): Bank => ({
  name: `screams-${look}`,
  source: import.meta.url,
  opusKbps: 44,
  aacKbps: 60,
  aacSampleRate: 32_000,
  ceilingDb: -4.5,
  recipes: [
    { name: `scream-${look}`, lufs: -9.5, make: (random) => scream(random, look) },
    { name: `gentle-${look}`, lufs: -25, make: (random) => gentleScream(random, look) },
  ],
}));

function motorOf(look: Look): typeof servo {
  return BODIES[look].motor ?? servo;
}

function scream(random: Random, look: Look): Signal {
  const { hz, chord, flutterHz, wreck } = SCREAMS[look];
  const body = BODIES[look];
  const jaw = path([0, 0.8], [0.12, 1.25], [1.2, 1.35], [SECONDS, 1]);
  const throats = [1, ...chord].map((multiple, i): Layer => {
    const pitch = (t: number): number => hz(t) * multiple;
    const voice =
      body.cords?.(random, SECONDS, pitch) ??
      utter(random, SECONDS, pitch, {
        vowel: i % 2 === 0 ? "ah" : "eh",
        brightness: (t) => jaw(t) * (look === "bear" ? 0.7 : 1),
        breath: 0.1,
        rasp: (i === 0 ? 0.2 : 0.4) * (0.5 + body.throat.rasp),
      });
    return [drive(voice, 3), i === 0 ? 1 : 0.42];
  });
  const tear = drift(random, 14);
  const air = bandpass(noise(random, SECONDS), (t) => 3200 + 900 * tear(t), 2);
  const steel =
    wreck?.(random) ?? creak(random, SECONDS, path([0, 500], [SECONDS, 900]), [1900, 2900, 4300]);
  const cry = roughen(mix(...throats, [air, 0.35], [steel, wreck ? 1.1 : 0.45]), flutterHz, 0.35);
  const lunge = mix([thud(random, 42, 0.7), 1], [metal(random, 120, 0.6, 40), 0.9]);
  // At the end the loudspeaker gives out in fits.
  const fits = (t: number): number => (t > 1.3 && Math.sin(TAU * 13 * t * t) < -0.3 ? 0.15 : 1);
  const whole = drive(mix([shape(cry, fits), 1], [lunge, 0.9], [body.fist(random), 0.4]), 2.6);
  return cut(inRoom(lowpass(highpass(whole, 50), 8000), OFFICE), SECONDS + 0.25, 0.3);
}

/** No sudden start and no treble: it only leans in and sighs. */
function gentleScream(random: Random, look: Look): Signal {
  const seconds = 1.4;
  const sigh = syllable(random, BODIES[look], seconds, path([0, 0.9], [seconds, 0.55]));
  const motor = motorOf(look)(random, seconds, path([0, 240], [seconds, 70]));
  const soft = lowpass(lowpass(mix([sigh, 1], [motor, 0.3]), 1400), 1400);
  return cut(inRoom(shape(soft, swell(seconds)), OFFICE), seconds + 0.1);
}
