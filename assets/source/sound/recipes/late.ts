/** What can arrive after the night has begun. */
import { LOOKS, type Look } from "../../../../src/core/vocabulary.ts";
import type { Bank, Recipe } from "../bank.ts";
import { bandpass, drive, FAR_AWAY, inRoom, lowpass, OFFICE } from "../synth/effects.ts";
import { click, metal, rattle, scrape, thud } from "../synth/materials.ts";
import { cut, fall, mix, path, shape, wrapped, type Layer, type Signal } from "../synth/signal.ts";
import { crackle, noise, saw, sine, type Random } from "../synth/sources.ts";
import { BODIES, syllable } from "./bodies.ts";
import { drip, drone, ductGroan, pipeKnock, wind } from "./building.ts";
import { chime, musicBox } from "./tunes.ts";

/** What each look gets its hands on in a room that is only heard. */
const MISCHIEF: Record<Look, (random: Random) => Signal> = {
  bear: (random) => mix([metal(random, random(130, 190), 0.9, 12), 1], [thud(random, 70, 0.3), 1]),
  rabbit: (random) => scrape(random, random(0.3, 0.5), path([0, random(1500, 2500)], [0.5, 3600])),
  chicken: (random) =>
    mix([metal(random, random(380, 760), 0.8, 10), 1], [rattle(random, 2300, 0.4, 9), 0.6, 0.08]),
  fox: (random) => rattle(random, 1050, 0.5, 22),
};

export const LATE_BANK: Bank = {
  name: "late",
  source: import.meta.url,
  opusKbps: 32,
  aacKbps: 30,
  aacSampleRate: 22_050,
  ceilingDb: -6,
  recipes: [
    { name: "power-down", lufs: -20, make: powerDown },
    { name: "music-box", lufs: -22, loop: true, make: musicBox },
    { name: "chime", lufs: -20, make: chime },
    { name: "drone", lufs: -37, loop: true, make: (random) => drone(random, 9) },
    { name: "pipe-knock", lufs: -36, make: pipeKnock },
    { name: "duct-groan", lufs: -35, make: ductGroan },
    { name: "drip", lufs: -39, make: drip },
    { name: "wind", lufs: -36, make: wind },
    ...LOOKS.map((look): Recipe => ({
      name: `clatter-${look}`,
      lufs: -27,
      loop: true,
      make: (random) => clatter(random, look),
    })),
  ],
};

/** The breaker drops, and everything that was turning runs down. */
function powerDown(random: Random): Signal {
  const seconds = 3.8;
  const speed = (t: number): number => Math.exp(-t / 1.15);
  const generator = lowpass(
    saw(seconds, (t) => 120 * speed(t)),
    (t) => 150 + 2200 * speed(t),
    2,
  );
  const whine = sine(seconds, (t) => 1900 * speed(t));
  const air = bandpass(noise(random, seconds), (t) => 80 + 700 * speed(t));
  const turning = mix([drive(generator, 2), 1], [whine, 0.14], [air, 0.6]);
  const breaker = mix([thud(random, 40, 0.9), 1], [metal(random, 170, 0.5, 30), 0.8]);
  const dying = mix(
    [inRoom(breaker, { ...FAR_AWAY, wet: 0.5 }), 1],
    [shape(crackle(random, 0.5, 700), fall(0.9)), 0.5],
    [shape(turning, path([0, 1], [1.5, 0.6], [seconds, 0])), 0.55],
    [click(random, 700), 0.2, 0.55],
    [click(random, 560), 0.12, 1.2],
  );
  return cut(dying, seconds);
}

/** Through the camera's small microphone, and without a gap: a glance must be enough to hear it. */
function clatter(random: Random, look: Look): Signal {
  const seconds = 3.6;
  const body = BODIES[look];
  const events: Layer[] = [];
  for (let at = 0; at < seconds; at += random(0.22, 0.5)) {
    events.push([MISCHIEF[look](random), random(0.4, 1), at]);
  }
  const mutter = syllable(random, body, 0.7, path([0, 0.8], [0.3, 0.95], [0.7, 0.7]));
  const room = inRoom(mix(...events, [mutter, 0.5, 0.5], [mutter, 0.4, 2.4]), OFFICE);
  return wrapped(bandpass(drive(room, 1.5), 1200, 0.4), seconds);
}
