/** The hostess: gracious and slow, up a speaking tube from a deck that is under water. */
import { bandpass, drive, highpass, hollow, lowpass } from "../../synth/effects.ts";
import { fall, mix, path, secondsOf, shape, swell, tape, TAU } from "../../synth/signal.ts";
import type { Layer, Signal } from "../../synth/signal.ts";
import { drift, noise, sine, type Random } from "../../synth/sources.ts";
import { speak } from "../../synth/speech.ts";
import { blown } from "../building.ts";
import type { Caller, Line } from "../calls.ts";

export const HOSTESS: Caller = {
  source: import.meta.url,
  say,
  greeting: (random) =>
    shape(blown(random, 0.6, path([0, 1150], [0.25, 1500], [0.6, 1380]), 1), swell(0.6)),
  behind,
  wire: (signal) => lowpass(highpass(drive(hollow(signal, 148, -0.42), 1.5), 240), 3200, 1.2),
};

/** She sways with the boat. The water reaches her mouth in each last line, and higher each night. */
function say(random: Random, { text, isLast }: Line, wear: number): Signal {
  const spoken = speak(text, "en-gb-x-rp+f4", 52 - 14 * wear, isLast ? 132 : 148);
  const bubbling = drift(random, 19);
  const depth = path([0, 0.02 * wear], [secondsOf(spoken), (isLast ? 0.1 : 0.04) * (0.4 + wear)]);
  return tape(spoken, (t) => 1 + 0.014 * Math.sin(TAU * 0.45 * t) + depth(t) * bubbling(t));
}

function behind(random: Random, seconds: number, wear: number): Signal {
  const slop = drift(random, 1.1);
  const water = bandpass(noise(random, seconds), (t) => 620 + 260 * slop(t), 2);
  const bubbles: Layer[] = [];
  for (let at = 1; at < seconds - 0.2; at += random(0.05, 1.6 - 1.2 * wear)) {
    const hz = random(380, 900);
    const bubble = shape(sine(0.07, path([0, hz], [0.07, hz * 1.7])), fall(0.09));
    bubbles.push([bubble, random(0.3, 1), at]);
  }
  return mix([shape(water, (t) => 0.6 + 0.4 * slop(t + 9)), 0.5], ...bubbles);
}
