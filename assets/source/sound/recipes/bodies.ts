/** What each look is made of. Every cue is built from these, so a player learns one sound for each. */
import type { Look } from "../../../../src/core/vocabulary.ts";
import { bandpass, crush, drive, hollow, resonate, roughen } from "../synth/effects.ts";
import { burst, click, creak, hiss, metal, rattle, scrape } from "../synth/materials.ts";
import { servo, struck, thud } from "../synth/materials.ts";
import { fall, mix, path, shape, swell, TAU, valueAt } from "../synth/signal.ts";
import type { Curve, Layer, Signal } from "../synth/signal.ts";
import { crackle, drift, noise, saw, sine, type Random } from "../synth/sources.ts";
import { utter, type Throat } from "../synth/throat.ts";

/** Something that sounds for this long, at this pitch. */
type Source = (random: Random, seconds: number, hz: Curve) => Signal;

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
  /** What it has in place of a throat. */
  cords?: Source;
  /** From 0 to 1: how far a syllable of its laugh slides in pitch. 1 if left out. */
  glide?: number;
  /** What moves it. A servo, if left out. */
  motor?: Source;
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
  // A dead level march: a motor sings three notes, a piston spits, and a steel rod rings.
  endoskeleton: {
    step: (random) =>
      mix(
        [rod(random, random(505, 520)), 1],
        [thud(random, 62, 0.16), 0.6],
        [hiss(random, 0.12), 0.45, 0.02],
        [stepper(random, 0.24, path([0, 1100], [0.24, 1900])), 0.3, 0.13],
      ),
    gait: [0, 0.41, 0.82, 1.23],
    runningStepSeconds: 0.16,
    fist: (random) => mix([rod(random, 512), 1], [hiss(random, 0.15), 0.5]),
    blows: [0, 0.26, 0.52, 0.78, 1.04],
    voiceHz: 230,
    throat: { vowel: "eh", brightness: 1, breath: 0, rasp: 0 },
    cords: stepper,
    speaker: (voice) => hollow(roughen(voice, 173, 0.4), 620, 0.5),
  },
  // On tiptoe, with hardly any weight: one long stride and a patter, on china feet and dry hinges.
  doll: {
    step: (random) =>
      mix(
        [china(random, random(1750, 1950)), 1],
        [thud(random, 170, 0.07), 0.3],
        [hinge(random, 0.3, path([0, random(330, 400)], [0.3, random(560, 680)])), 0.5, 0.05],
      ),
    gait: [0, 0.72, 0.96, 1.2],
    runningStepSeconds: 0.11,
    fist: (random) => mix([china(random, 1500), 1], [china(random, 2150), 0.7, 0.04]),
    blows: [0, 0.62, 0.8, 0.98],
    voiceHz: 700,
    throat: { vowel: "ah", brightness: 1.1, breath: 0.08, rasp: 0 },
    cords: soprano,
    glide: 0.3,
    motor: hinge,
    speaker: (voice) => hollow(drive(voice, 1.5), 940, 0.4),
  },
  // A hollow clog, and then the escapement runs while the bellows fill for the next.
  monk: {
    step: (random) =>
      mix(
        [clog(random, random(165, 180)), 1],
        [escapement(random, 0.62, 300), 0.6, 0.07],
        [shape(reeds(random, 0.55, 131), swell(0.55)), 0.13, 0.2],
      ),
    gait: [0, 0.88],
    runningStepSeconds: 0.235,
    fist: (random) => mix([clog(random, 210), 1], [escapement(random, 0.3, 420), 0.5, 0.05]),
    blows: [0, 0.88],
    voiceHz: 131,
    throat: { vowel: "oh", brightness: 1, breath: 0.3, rasp: 0 },
    cords: reeds,
    glide: 0.08,
    motor: escapement,
    speaker: (voice) => hollow(voice, 262, 0.35),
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
  const hz = (t: number): number => body.voiceHz * pitch(t);
  const voice =
    body.cords?.(random, seconds, hz) ?? utter(random, seconds, hz, { ...body.throat, breath });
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

/** A bar that is free at both ends rings at these ratios. */
function rod(random: Random, hz: number): Signal {
  const ringing = struck([
    [hz, 1, 0.45],
    [hz * 2.76, 0.8, 0.3],
    [hz * 5.4, 0.5, 0.16],
  ]);
  return mix([ringing, 1], [burst(random, 3800, 0.02), 0.7]);
}

/** A motor that can only jump between pitches, a minor third apart. */
function stepper(random: Random, seconds: number, hz: Curve): Signal {
  const stepped = (t: number): number =>
    2 ** (Math.round(4 * Math.log2(valueAt(hz, Math.floor(t * 14) / 14))) / 4);
  const coil = resonate(drive(sine(seconds, stepped), 6), [700, 1500, 2900], 1.5);
  const whole = mix([coil, 1], [servo(random, seconds, stepped), 0.35]);
  return shape(whole, path([0, 0], [0.01, 1], [seconds - 0.02, 1], [seconds, 0]));
}

/** A cup with a crack in it, whose two halves ring a little apart. */
export function china(random: Random, hz: number): Signal {
  const ringing = struck([
    [hz, 1, 0.2],
    [hz * 1.03, 0.6, 0.14],
    [hz * 1.71, 0.7, 0.12],
    [hz * 2.63, 0.5, 0.08],
  ]);
  return mix([ringing, 1], [burst(random, 5000, 0.012), 0.5]);
}

function hinge(random: Random, seconds: number, hz: Curve): Signal {
  return creak(random, seconds, hz, [1250, 2050, 3100]);
}

/** A wide vibrato, and a note that keeps breaking upward. */
function soprano(random: Random, seconds: number, hz: Curve): Signal {
  const strain = drift(random, 9);
  const cracks = (t: number): boolean => t > 0.12 && strain(t) > 0.5;
  const sung = (t: number): number =>
    valueAt(hz, t) * (1 + 0.04 * Math.sin(TAU * 6.4 * t)) * (cracks(t) ? 1.33 : 1);
  const voice = utter(random, seconds, sung, BODIES.doll.throat);
  return shape(voice, (t) => 1 - 0.6 * Math.max(strain(t), 0));
}

function clog(random: Random, hz: number): Signal {
  const block = struck([
    [hz, 1, 0.26],
    [hz * 1.62, 0.8, 0.18],
    [hz * 3.4, 0.7, 0.1],
    [hz * 6.1, 0.4, 0.05],
  ]);
  return mix([drive(block, 1.6), 1], [burst(random, 1100, 0.03), 0.4]);
}

/** Tick and tock, once for every 24 turns of `hz`. */
function escapement(random: Random, seconds: number, hz: Curve): Signal {
  const ticks: Layer[] = [];
  for (let at = 0; at < seconds; at += 24 / valueAt(hz, at)) {
    const pallet = ticks.length % 2 === 0 ? 2900 : 2200;
    const tick = mix([struck([[pallet, 1, 0.035]]), 1], [burst(random, pallet, 0.02, 3), 0.8]);
    ticks.push([tick, random(0.8, 1), at]);
  }
  return mix(...ticks);
}

/** Reeds an octave and a fifth apart, a leaking bellows, and a wooden mouth that opens and shuts. */
function reeds(random: Random, seconds: number, hz: Curve): Signal {
  const ranks = [1, 1.006, 1.5, 0.5].map((multiple, i): Layer => [
    saw(seconds, (t) => valueAt(hz, t) * multiple),
    1 - i * 0.15,
  ]);
  const wind = mix(...ranks, [noise(random, seconds), 0.9]);
  const open = swell(seconds);
  return mix(
    [bandpass(wind, (t) => 340 + 380 * open(t), 5), 1],
    [bandpass(wind, (t) => 760 + 480 * open(t), 8), 0.7],
    [bandpass(wind, 2600, 7), 0.25],
  );
}
