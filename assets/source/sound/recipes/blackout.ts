/** When the power dies. */
import type { Bank } from "../bank.ts";
import { bandpass, drive, FAR_AWAY, inRoom, lowpass } from "../synth/effects.ts";
import { click, metal, thud } from "../synth/materials.ts";
import { cut, fall, mix, path, shape, type Signal } from "../synth/signal.ts";
import { crackle, noise, saw, sine, type Random } from "../synth/sources.ts";
import { musicBox } from "./tunes.ts";

export const BLACKOUT_BANK: Bank = {
  name: "blackout",
  source: import.meta.url,
  opusKbps: 30,
  aacKbps: 27,
  aacSampleRate: 22_050,
  ceilingDb: -6,
  recipes: [
    { name: "power-down", lufs: -20, make: powerDown },
    { name: "music-box", lufs: -22, loop: true, make: musicBox },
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
