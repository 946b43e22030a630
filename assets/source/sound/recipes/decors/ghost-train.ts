/** A fairground ride on a pier, shut for the winter. The organ's tune is the game's own. */
import { bandpass, drive, FAR_AWAY, HALL, inRoom, lowpass } from "../../synth/effects.ts";
import { resonate, roughen } from "../../synth/effects.ts";
import { burst } from "../../synth/materials.ts";
import {
  crossfaded,
  cut,
  mix,
  path,
  shape,
  swell,
  tape,
  TAU,
  wrapped,
} from "../../synth/signal.ts";
import type { Layer, Signal } from "../../synth/signal.ts";
import { crackle, drift, hum, noise, sine, type Random } from "../../synth/sources.ts";
import { blown, drone, flapping } from "../building.ts";
import { perform } from "../tunes.ts";
import { decorBanks } from "./decor.ts";

const PITCHES = [61.7, 87.3, 92.5, 185, 262, 370, 392];
const GALOP = `
  G4:1 C5:1 E5:1 G5:2 E5:1 F5:1 A5:1    G5:2 E5:1 C5:1 D5:1 F5:1 B4:1 D5:1    C5:1 G5:1 C6:1`;
const GALOP_BASS = "C3:2 G3:2 C3:2 F3:2 C3:2 E3:2 G3:2 G3:2 C3:2 C3:1";

export const GHOST_TRAIN_BANKS = decorBanks("ghost-train", import.meta.url, [
  { name: "generator", lufs: -38, loop: true, make: generator },
  { name: "drone-ghost-train", lufs: -37, loop: true, make: (random) => drone(random, 8, PITCHES) },
  { name: "rail-song", lufs: -38, make: railSong },
  { name: "canvas", lufs: -37, make: canvas },
  { name: "surf", lufs: -36, make: surf },
  { name: "live-rail", lufs: -39, make: liveRail },
  { name: "fair-organ", lufs: -20, make: fairOrgan },
]);

/** A diesel behind the booth, too quick and even for feet, and a string of bulbs. */
function generator(random: Random): Signal {
  const seconds = 3;
  const firings = Array.from({ length: 45 }, (_, turn): Layer => [
    resonate(burst(random, 200, 0.12, 0.5), [105, 230, 520], 4),
    random(0.8, 1) * (turn % 3 === 0 ? 1 : 0.75),
    turn / 15,
  ]);
  const exhaust = crossfaded(bandpass(noise(random, seconds + 0.5), 700, 0.8), seconds);
  return mix(
    [wrapped(mix(...firings), seconds), 1],
    [roughen(exhaust, 15, 0.4), 0.2],
    [drive(hum(seconds, [0, 1, 0, 0.5, 0, 0.6]), 5), 0.05],
  );
}

/** The track rings as it cools. */
function railSong(random: Random): Signal {
  const seconds = 2.8;
  const rails = [1480, 1497, 2210].map((hz): Layer => [
    bandpass(noise(random, seconds), (t) => hz * (1 - 0.012 * t), 220),
    1480 / hz,
  ]);
  return cut(inRoom(shape(mix(...rails), swell(seconds)), FAR_AWAY), 3.3, 1);
}

function canvas(random: Random): Signal {
  const seconds = 2.4;
  const sheet = flapping(random, seconds, path([0, 11], [1.1, 22], [seconds, 12]), 480);
  const gust = shape(bandpass(noise(random, seconds), 600), swell(seconds));
  return cut(inRoom(mix([sheet, 1], [gust, 0.35]), HALL), 2.7, 0.6);
}

/** A wave under the boards, and the shingle that it drags back. */
function surf(random: Random): Signal {
  const seconds = 4;
  const wave = lowpass(noise(random, seconds), path([0, 200], [1.2, 1300], [seconds, 400]));
  const shingle = bandpass(crackle(random, seconds, 3000), 2600, 1.2);
  return mix(
    [shape(wave, path([0, 0], [1.2, 1], [2.4, 0.3], [seconds, 0])), 1],
    [shape(shingle, path([1.4, 0], [2.5, 1], [seconds, 0])), 0.5],
  );
}

/** Damp on the conductor, fizzing as it dries. */
function liveRail(random: Random): Signal {
  const seconds = 1.9;
  const damp = drift(random, 5);
  const fizz = roughen(bandpass(crackle(random, seconds, 4000), 3400, 1.5), 100, 0.5);
  const whole = mix([fizz, 1], [drive(sine(seconds, 100), 5), 0.06]);
  return cut(
    inRoom(
      shape(whole, (t) => swell(seconds)(t) * (0.6 + 0.4 * damp(t))),
      HALL,
    ),
    2.2,
  );
}

function pipe(random: Random, hz: number): Signal {
  const trembling = (t: number): number => hz * (1 + 0.008 * Math.sin(TAU * 7 * t));
  const ranks = mix(
    [blown(random, 0.3, trembling, 0.4), 1],
    [blown(random, 0.3, hz * 2.012, 0.2), 0.4],
  );
  return shape(ranks, path([0, 0], [0.02, 1], [0.2, 0.9], [0.3, 0]));
}

/** The fair opens: the organ comes up to speed, and plays one line. */
function fairOrgan(random: Random): Signal {
  const band = mix(
    [perform(random, GALOP, 0.23, pipe), 1],
    [perform(random, GALOP_BASS, 0.23, pipe), 0.7],
  );
  return cut(inRoom(tape(band, path([0, 0.6], [1.2, 1])), { ...HALL, wet: 0.45 }), 6, 1);
}
