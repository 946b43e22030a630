/** What each look is made of. Every cue is built from these, so a player learns four sounds. */
import type { Look } from "../../../../src/core/vocabulary.ts";
import { bandpass, crush, drive, hollow, roughen } from "../synth/effects.ts";
import { burst, click, creak, metal, rattle, scrape, servo, thud } from "../synth/materials.ts";
import { fall, mix, path, shape, TAU, type Signal } from "../synth/signal.ts";
import { crackle, saw, type Random } from "../synth/sources.ts";
import { utter, type Throat } from "../synth/throat.ts";

export interface Body {
  step: (random: Random) => Signal;
  /** When its feet land in a walk. */
  gait: number[];
  runningStepSeconds: number;
  /** What its hand adds to a blow on the door. */
  fist: (random: Random) => Signal;
  /** When its blows land. */
  blows: number[];
  voiceHz: number;
  throat: Throat & { breath: number };
  /** The broken loudspeaker in its head. */
  speaker: (voice: Signal) => Signal;
}

export const BODIES: Record<Look, Body> = {
  // Slow, padded and very heavy: the floor groans under it.
  bear: {
    step: (random) =>
      mix(
        [thud(random, random(48, 54), 0.55), 1],
        [burst(random, 420, 0.16), 0.55],
        [creak(random, 0.34, path([0, 55], [0.34, 26]), [310, 540, 930]), 0.34, 0.1],
      ),
    gait: [0, 0.62, 1.26],
    runningStepSeconds: 0.27,
    fist: (random) => thud(random, 46, 0.6),
    blows: [0, 0.58, 1.14],
    voiceHz: 92,
    throat: { vowel: "oh", brightness: 0.85, breath: 0.2, rasp: 0.55 },
    speaker: (voice) => hollow(drive(voice, 2.5), 118, 0.5),
  },
  // Long strides on whining servos, with a loose spring and a foot that drags.
  rabbit: {
    step: (random) =>
      mix(
        [thud(random, random(84, 94), 0.2), 0.85],
        [spring(random), 0.4, 0.01],
        [scrape(random, 0.3, path([0, 900], [0.3, 1700])), 0.4, 0.1],
        [servo(random, 0.3, path([0, 380], [0.2, random(760, 900)], [0.3, 640])), 0.3, 0.14],
      ),
    gait: [0, 0.52, 1.16],
    runningStepSeconds: 0.21,
    fist: (random) => mix([spring(random), 1], [scrape(random, 0.25, 3400), 0.8, 0.06]),
    blows: [0, 0.2, 0.78, 0.98],
    voiceHz: 410,
    throat: { vowel: "ee", brightness: 1.15, breath: 0.42, rasp: 0.15 },
    speaker: (voice) => roughen(crush(voice, 7000), 47, 0.4),
  },
  // A wet waddle, with an apron full of cutlery.
  chicken: {
    step: (random) =>
      mix(
        [thud(random, random(68, 76), 0.22), 0.7],
        [burst(random, 1150, 0.09, 1.4), 0.9],
        [squelch(random), 0.6, 0.03],
        [rattle(random, 2700, 0.2, 6), 0.42, 0.04],
      ),
    gait: [0, 0.34, 0.74, 1.08],
    runningStepSeconds: 0.18,
    fist: (random) => mix([metal(random, 520, 0.7, 9), 1], [rattle(random, 2700, 0.2, 5), 0.5]),
    blows: [0, 0.33, 0.66, 0.99],
    voiceHz: 290,
    throat: { vowel: "ah", brightness: 1.25, breath: 0.12, rasp: 0.6 },
    speaker: (voice) => drive(roughen(voice, 31, 0.35), 4),
  },
  // Bare steel on tile, limping, and a chain behind it.
  fox: {
    step: (random) =>
      mix(
        [metal(random, random(330, 400), 0.2, 18), 1],
        [click(random, 1900), 0.6, 0.03],
        [thud(random, 110, 0.12), 0.55],
        [rattle(random, 1050, 0.22, 9), 0.33, 0.06],
      ),
    gait: [0, 0.17, 0.6, 0.77, 1.2],
    runningStepSeconds: 0.135,
    fist: (random) => mix([metal(random, 780, 0.35), 1], [rattle(random, 1050, 0.2, 6), 0.5]),
    blows: [0, 0.19, 0.37, 0.58, 0.76, 1.05],
    voiceHz: 165,
    throat: { vowel: "eh", brightness: 1, breath: 0.5, rasp: 1 },
    speaker: (voice) => hollow(crush(drive(voice, 5), 5200), 310, 0.55),
  },
};

/** One syllable that starts on a breath, as in "ha". `pitch` is a multiple of the look's own. */
export function syllable(
  random: Random,
  body: Body,
  seconds: number,
  pitch: (t: number) => number,
): Signal {
  const breath = path([0, 0.9], [Math.min(0.05, seconds / 3), body.throat.breath]);
  const voice = utter(random, seconds, (t) => body.voiceHz * pitch(t), { ...body.throat, breath });
  const envelope = path(
    [0, 0],
    [0.025, 0.5],
    [seconds * 0.4, 1],
    [seconds * 0.7, 0.6],
    [seconds, 0],
  );
  return shape(body.speaker(voice), envelope);
}

function spring(random: Random): Signal {
  const hz = random(128, 142);
  const coil = saw(0.45, (t) => hz * (1 + 0.12 * Math.sin(TAU * 19 * t) * Math.exp(-6 * t)));
  return shape(hollow(bandpass(coil, path([0, 2600], [0.3, 900]), 5), 71, 0.6), fall(0.45));
}

function squelch(random: Random): Signal {
  const bubbles = bandpass(crackle(random, 0.2, 500), path([0, 600], [0.2, 2300]), 7);
  return shape(bubbles, fall(0.45, 0.02));
}
