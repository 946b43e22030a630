/** A tin shed in the rain, beside the railway. */
import { bandpass, drive, FAR_AWAY, HALL, inRoom, lowpass } from "../../synth/effects.ts";
import { resonate, roughen } from "../../synth/effects.ts";
import { crossfaded, cut, mix, path, shape, swell } from "../../synth/signal.ts";
import type { Layer, Signal } from "../../synth/signal.ts";
import { crackle, drift, hum, noise, saw, type Random } from "../../synth/sources.ts";
import { blown, drone, flapping } from "../building.ts";
import { decorBanks } from "./decor.ts";

const PITCHES = [41.2, 82.4, 87.3, 123.5, 174.6, 330];

export const WAREHOUSE_BANKS = decorBanks("warehouse", import.meta.url, [
  { name: "tin-roof", lufs: -38, loop: true, make: tinRoof },
  { name: "drone-warehouse", lufs: -37, loop: true, make: (random) => drone(random, 8, PITCHES) },
  { name: "pigeons", lufs: -37, make: pigeons },
  { name: "freight-train", lufs: -35.5, make: freightTrain },
  { name: "downpour", lufs: -36, make: downpour },
  { name: "gutter", lufs: -38, make: gutter },
  { name: "works-whistle", lufs: -20, make: worksWhistle },
]);

function rain(random: Random, seconds: number, dropsPerSecond: number): Signal {
  const drops = resonate(crackle(random, seconds, dropsPerSecond), [1350, 2150, 3300, 760], 7);
  return mix([drops, 1], [bandpass(noise(random, seconds), 1500, 0.5), 0.12]);
}

/** Rain high overhead, and a sodium lamp. */
function tinRoof(random: Random): Signal {
  const seconds = 4;
  const roof = cut(inRoom(rain(random, seconds + 0.5, 700), HALL), seconds + 0.5, 0.001);
  const lamp = drive(hum(seconds, [0.2, 1, 0, 0.4, 0, 0.25]), 2);
  return mix([crossfaded(lowpass(roof, 4500), seconds), 1], [lamp, 0.1]);
}

function pigeons(random: Random): Signal {
  const birds = [0, 0.3, 0.45].map((at): Layer => [
    flapping(random, 1.3, path([0, 19], [1.3, 12]), 1300),
    1 - at,
    at,
  ]);
  return cut(inRoom(mix(...birds), FAR_AWAY), 2.4, 0.8);
}

/** A mile off: its horn drops as it passes. */
function freightTrain(random: Random): Signal {
  const seconds = 4;
  const passing = path([1, 1], [2.6, 0.95]);
  const horns = [311, 370, 466].map((hz): Layer => [saw(seconds, (t) => hz * passing(t)), 1]);
  const horn = shape(lowpass(mix(...horns), 700), path([0.5, 0], [1, 1], [2.2, 0.8], [2.7, 0]));
  const wheels = shape(roughen(lowpass(noise(random, seconds), 240), 13, 0.2), swell(seconds));
  return cut(inRoom(mix([horn, 0.6], [wheels, 1]), FAR_AWAY), seconds + 0.3, 1);
}

function downpour(random: Random): Signal {
  const seconds = 3.4;
  const sheet = shape(rain(random, seconds, 5000), (t) => swell(seconds)(t) ** 2);
  return cut(inRoom(lowpass(sheet, 3500), HALL), seconds);
}

/** A downpipe that chokes and clears. */
function gutter(random: Random): Signal {
  const seconds = 2.4;
  const gulp = drift(random, 16);
  const water = bandpass(noise(random, seconds), (t) => 520 + 170 * t + 260 * gulp(t), 14);
  return cut(inRoom(shape(water, swell(seconds)), HALL), seconds + 0.3);
}

/** The day shift: a short blast and a long one, each climbing as the steam comes up. */
function worksWhistle(random: Random): Signal {
  const blast = (seconds: number): Signal => {
    const steam = path([0, 0.8], [0.35, 1], [seconds - 0.5, 1.01], [seconds, 0.84]);
    const pipes = [349, 440, 523].map((hz): Layer => [
      blown(random, seconds, (t) => hz * steam(t), 0.9),
      1,
    ]);
    return shape(mix(...pipes), path([0, 0], [0.2, 1], [seconds - 0.5, 1], [seconds, 0]));
  };
  const both = mix([blast(1.3), 0.9], [blast(3.2), 1, 1.6]);
  return cut(inRoom(both, { ...FAR_AWAY, wet: 0.6 }), 6.5, 1.5);
}
