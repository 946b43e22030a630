/** The showman: an unhurried Lancashire voice on a two-way radio, from further off each night. */
import { bandpass, drive, roughen } from "../../synth/effects.ts";
import {
  cut,
  mix,
  path,
  secondsOf,
  shape,
  TAU,
  type Layer,
  type Signal,
} from "../../synth/signal.ts";
import { crackle, drift, noise, sine, type Random } from "../../synth/sources.ts";
import { speak } from "../../synth/speech.ts";
import { blown } from "../building.ts";
import { type Caller, type Line, telephone } from "../calls.ts";

export const SHOWMAN: Caller = {
  source: import.meta.url,
  say,
  greeting: (random) =>
    cut(
      mix([sine(0.55, path([0, 2600], [0.4, 500], [0.55, 620])), 1], [squelch(random, 0.55), 0.8]),
      0.55,
    ),
  behind,
  wire: telephone,
};

/** He lets go of the button after every second sentence, and his signal fades in and out. */
function say(random: Random, { text, index, isLast }: Line, wear: number): Signal {
  const spoken = speak(text, "en-gb-x-gbclan+m2", isLast ? 20 : 32, isLast ? 136 : 156);
  const fading = drift(random, 1.6);
  const faded = shape(drive(spoken, 2.4), (t) => 1 - 0.22 * wear * (1 + fading(t)));
  const voice = roughen(faded, 96, 0.05 + 0.1 * wear);
  if (index % 2 === 1 && !isLast) return voice;
  return mix([voice, 1], [squelch(random, 0.11), 0.4, secondsOf(voice) + 0.06]);
}

function squelch(random: Random, seconds: number): Signal {
  return cut(bandpass(noise(random, seconds), 2100, 0.8), seconds, 0.01);
}

/** Static, a stray whistle, and on later nights a fairground organ that nobody has switched on. */
function behind(random: Random, seconds: number, wear: number): Signal {
  const tuning = drift(random, 0.3);
  const whistle = sine(seconds, (t) => 2300 + 500 * tuning(t));
  const notes: Layer[] = [];
  for (let at = seconds / 3; at < seconds - 0.5; at += 0.44) {
    const hz = [392, 587, 587, 370, 554, 554][notes.length % 6];
    const pipe = blown(random, 0.3, (t) => hz * (1 + 0.012 * Math.sin(TAU * 7 * t)), 0.3);
    notes.push([cut(pipe, 0.3), 0.13 * wear, at]);
  }
  const pops = bandpass(crackle(random, seconds, 8), 1500);
  return mix(
    [pops, 1],
    [bandpass(noise(random, seconds), 1700, 0.7), 0.2],
    [whistle, 0.02],
    ...notes,
  );
}
