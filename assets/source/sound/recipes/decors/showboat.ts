/** A wooden boat at its moorings, in fog. */
import { bandpass, FAR_AWAY, HALL, hollow, inRoom, lowpass } from "../../synth/effects.ts";
import { burst, creak, struck } from "../../synth/materials.ts";
import {
  crossfaded,
  cut,
  fall,
  mix,
  path,
  shape,
  swell,
  TAU,
  wrapped,
} from "../../synth/signal.ts";
import type { Layer, Signal } from "../../synth/signal.ts";
import { drift, noise, saw, sine, type Random } from "../../synth/sources.ts";
import { blown, drone } from "../building.ts";
import { decorBanks } from "./decor.ts";

const PITCHES = [49, 73.4, 77.8, 147, 208, 311];

export const SHOWBOAT_BANKS = decorBanks("showboat", import.meta.url, [
  { name: "lapping", lufs: -37, loop: true, make: lapping },
  { name: "drone-showboat", lufs: -37, loop: true, make: (random) => drone(random, 8, PITCHES) },
  { name: "foghorn", lufs: -35.5, make: foghorn },
  { name: "hull-strain", lufs: -36, make: hullStrain },
  { name: "wake", lufs: -36, make: wake },
  { name: "bilge", lufs: -38, make: bilge },
  { name: "steam-whistle", lufs: -20, make: steamWhistle },
]);

function bubbles(random: Random, seconds: number, count: number, lowestHz: number): Signal {
  return mix(
    ...Array.from({ length: count }, (): Layer => {
      const hz = lowestHz * random(1, 2.6);
      const bubble = shape(sine(0.08, path([0, hz], [0.08, hz * 1.6])), fall(0.08, 0.004));
      return [bubble, random(0.2, 1), random(0, seconds)];
    }),
  );
}

/** It slides up the planks, and trickles back. */
function wave(random: Random, seconds: number): Signal {
  const ripple = drift(random, 12);
  const crest = path([0, 260], [seconds * 0.35, 900], [seconds, 420]);
  const water = bandpass(noise(random, seconds), (t) => crest(t) * (1 + 0.3 * ripple(t)), 2.5);
  return mix(
    [shape(water, (t) => swell(seconds)(t) ** 2), 1],
    [bubbles(random, seconds * 0.5, 14, 420), 0.3, seconds * 0.35],
  );
}

function lapping(random: Random): Signal {
  const seconds = 5;
  const waves = mix(
    [wave(random, 2.6), 1],
    [wave(random, 1.9), 0.6, 1.7],
    [wave(random, 2.5), 0.8, 3],
  );
  const river = crossfaded(lowpass(noise(random, seconds + 0.5), 220), seconds);
  return mix([wrapped(lowpass(hollow(waves, 95, 0.3), 1800), seconds), 1], [river, 0.4]);
}

/** One level note from across the water. */
function foghorn(): Signal {
  const horn = lowpass(mix([saw(2.4, 98), 1], [saw(2.4, 98.7), 0.6]), 420, 1.5);
  return cut(inRoom(shape(horn, path([0, 0], [0.5, 1], [2, 1], [2.4, 0])), FAR_AWAY), 3.8, 1.2);
}

/** The whole hull leans on its ropes, far slower than any floorboard under a foot. */
function hullStrain(random: Random): Signal {
  const timber = creak(random, 2.6, path([0, 14], [1.5, 42], [2.6, 18]), [130, 215, 390]);
  return cut(inRoom(lowpass(timber, 900), FAR_AWAY), 3.2, 0.9);
}

/** Something has gone by out there. */
function wake(random: Random): Signal {
  return cut(inRoom(mix([wave(random, 2.2), 1], [wave(random, 2), 0.6, 1.2]), HALL), 3.4, 0.6);
}

function bilge(random: Random): Signal {
  const rising = shape(bubbles(random, 1.6, 46, 190), swell(1.7));
  return cut(inRoom(rising, HALL), 2.2, 0.6);
}

/** The whistle clears its throat, and the bell strikes four: six o'clock, on a ship. */
function steamWhistle(random: Random): Signal {
  const seconds = 2.8;
  const steam = (t: number): number => 1 - 0.1 * Math.exp(-t / 0.2) + 0.003 * Math.sin(TAU * 5 * t);
  const pipes = [196, 247, 294, 440].map((hz): Layer => [
    blown(random, seconds, (t) => hz * steam(t), 1.2),
    1,
  ]);
  const whistle = shape(mix(...pipes), path([0, 0], [0.3, 1], [2.4, 1], [seconds, 0]));
  const strokes = [3.1, 3.45, 4.4, 4.75].map((at): Layer => {
    const brass = struck([
      [880, 1, 2.4],
      [883, 0.5, 2.4],
      [1056, 0.4, 1.6],
      [1770, 0.7, 1.4],
      [2650, 0.5, 0.8],
      [3610, 0.3, 0.4],
    ]);
    return [mix([brass, 1], [burst(random, 3000, 0.02), 0.3]), 0.9, at];
  });
  return cut(inRoom(mix([whistle, 1], ...strokes), HALL), 6.8, 1.4);
}
