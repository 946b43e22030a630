/** Stone, high up in the wind. Nothing here ticks, since that is the monk's step. */
import { bandpass, FAR_AWAY, HALL, inRoom, lowpass, resonate } from "../../synth/effects.ts";
import { crossfaded, cut, fall, mix, path, shape, swell, TAU } from "../../synth/signal.ts";
import type { Layer, Signal } from "../../synth/signal.ts";
import { crackle, drift, noise, sine, type Random } from "../../synth/sources.ts";
import { drone, flapping } from "../building.ts";
import { bell, perform } from "../tunes.ts";
import { decorBanks } from "./decor.ts";

const PITCHES = [65.4, 77.8, 131, 196, 277, 523, 554];
/** Six bells in rounds, one change, and the tenor alone. */
const PEAL = `
  B4:1 A4:1 G4:1 Gb4:1 E4:1 D4:1    A4:1 B4:1 Gb4:1 G4:1 D4:1 E4:3    D3:1`;

export const CLOCK_TOWER_BANKS = decorBanks("clock-tower", import.meta.url, [
  { name: "pendulum", lufs: -37, loop: true, make: pendulum },
  { name: "drone-clock-tower", lufs: -37, loop: true, make: (random) => drone(random, 8, PITCHES) },
  { name: "bell-hum", lufs: -36, make: bellHum },
  { name: "louvers", lufs: -36, make: louvers },
  { name: "mortar", lufs: -39, make: mortar },
  { name: "bats", lufs: -39, make: bats },
  { name: "peal", lufs: -20, make: peal },
]);

/** A great weight sweeps by every two seconds, and a draft sings at the edge of the dial. */
function pendulum(random: Random): Signal {
  const seconds = 4;
  const speed = (t: number): number => Math.sin((TAU * t) / seconds) ** 2;
  const air = bandpass(noise(random, seconds + 0.5), (t) => 130 + 260 * speed(t), 2.2);
  const draft = resonate(noise(random, seconds + 0.5), [880, 1245], 40);
  return mix(
    [shape(crossfaded(air, seconds), (t) => 0.25 + 0.75 * speed(t) ** 2), 1],
    [crossfaded(draft, seconds), 0.13],
  );
}

/** The wind sets a bell sounding, with no stroke. */
function bellHum(): Signal {
  const seconds = 3.6;
  const partials = [165, 166.1, 330, 392, 393.6, 661].map((hz): Layer => [
    sine(seconds, hz),
    165 / hz,
  ]);
  return shape(mix(...partials), (t) => swell(seconds)(t) ** 2);
}

function louvers(random: Random): Signal {
  const seconds = 3.6;
  const gust = drift(random, 1.6);
  const force = (t: number): number => swell(seconds)(t) * (1 + 0.15 * gust(t));
  const slats = [620, 905, 1390].map((hz, i): Layer => [
    bandpass(noise(random, seconds), (t) => hz * (0.7 + 0.4 * force(t)), 30),
    1 / (1 + i),
  ]);
  const rush = lowpass(noise(random, seconds), 500);
  return shape(mix(...slats, [rush, 0.6]), (t) => force(t) ** 2);
}

/** Grit runs down inside the wall. */
function mortar(random: Random): Signal {
  const grit = crackle(random, 2, path([0, 300], [0.3, 2600], [2, 60]));
  const falling = bandpass(grit, path([0, 3200], [2, 1300]), 1.2);
  return cut(inRoom(shape(falling, fall(5, 0.25)), HALL), 2.3, 0.7);
}

function bats(random: Random): Signal {
  const squeaks = Array.from({ length: 16 }, (): Layer => {
    const hz = random(4800, 6200);
    return [shape(sine(0.03, path([0, hz], [0.03, hz * 0.7])), swell(0.03)), 0.2, random(0.2, 1.5)];
  });
  const wings = mix([flapping(random, 1.7, 27, 800), 1], ...squeaks);
  return cut(inRoom(wings, { ...FAR_AWAY, dampHz: 5000, wet: 0.6 }), 2.3, 0.7);
}

function peal(random: Random): Signal {
  return cut(inRoom(perform(random, PEAL, 0.29, bell), HALL), 7, 2);
}
