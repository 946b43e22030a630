/**
 * The empty building. Nothing here has a gait, a voice or a blow on steel, which belong to the cues.
 */
import { bandpass, FAR_AWAY, inRoom, lowpass, resonate } from "../synth/effects.ts";
import { struck } from "../synth/materials.ts";
import { crossfaded, cut, fall, mix, path, shape, swell, valueAt } from "../synth/signal.ts";
import type { Curve, Layer, Signal } from "../synth/signal.ts";
import { drift, noise, sine, type Random } from "../synth/sources.ts";

/** A semitone and a tritone apart. */
const DUCT_PITCHES = [55, 58.3, 110, 155.6, 233, 247, 466];

/** Air in the building, singing at these pitches. */
export function drone(random: Random, seconds: number, pitches = DUCT_PITCHES): Signal {
  const length = seconds + 2;
  const tones = pitches.map((hz): Layer => {
    const breathing = drift(random, 0.45);
    const tone = bandpass(bandpass(noise(random, length), hz, 45), hz, 45);
    return [shape(tone, (t) => 0.6 + 0.4 * breathing(t)), (55 / hz) ** 0.5];
  });
  const rumble = lowpass(lowpass(noise(random, length), 260), 260);
  return crossfaded(mix(...tones, [rumble, 0.5]), seconds);
}

/** A cooling pipe: one knock, and bounces that die away. */
export function pipeKnock(random: Random): Signal {
  const knocks = [0, 0.13, 0.22, 0.28, 0.32].map((at, i): Layer => {
    const pipe = struck([
      [612, 1, 0.5],
      [1687, random(0.3, 0.6), 0.3],
      [3305, 0.1, 0.15],
    ]);
    return [pipe, 0.55 ** i, at];
  });
  return cut(inRoom(mix(...knocks), FAR_AWAY), 2.2, 0.8);
}

export function ductGroan(random: Random): Signal {
  const seconds = 2.2;
  const bend = path([0, 1], [1.3, 1.09], [seconds, 1.02]);
  const sheet = [138, 221, 367, 589].map((hz, i): Layer => {
    const bowed = bandpass(noise(random, seconds), (t) => hz * bend(t), 90);
    return [bowed, 1 / (1 + i / 2)];
  });
  return cut(inRoom(shape(mix(...sheet), swell(seconds)), FAR_AWAY), 3.2, 1);
}

export function drip(random: Random): Signal {
  const drops = [0, 1.15].map((at): Layer => {
    const hz = random(900, 1200);
    return [shape(sine(0.09, path([0, hz], [0.09, hz * 2.1])), fall(0.09)), 1 - at / 3, at];
  });
  return cut(inRoom(mix(...drops), FAR_AWAY), 2.6, 0.8);
}

export function wind(random: Random): Signal {
  const seconds = 3.6;
  const gust = drift(random, 1.3);
  const whistle = bandpass(noise(random, seconds), (t) => 520 + 130 * gust(t), 22);
  const rush = resonate(noise(random, seconds), [240, 700], 1.5);
  return shape(mix([whistle, 1], [rush, 0.35]), (t) => swell(seconds)(t) ** 2);
}

/** Something loose that beats the air `perSecond` times a second: cloth, or wings. */
export function flapping(random: Random, seconds: number, perSecond: Curve, hz: number): Signal {
  const beats: Layer[] = [];
  for (let at = 0; at < seconds; at += random(0.8, 1.2) / valueAt(perSecond, at)) {
    const air = bandpass(noise(random, 0.09), hz * random(0.7, 1.4), 0.9);
    beats.push([shape(air, fall(0.1, 0.015)), random(0.5, 1) * swell(seconds)(at), at]);
  }
  return mix(...beats);
}

/** A pipe or a whistle: a tone and its odd overtones, in the air that blows it. */
export function blown(random: Random, seconds: number, hz: Curve, air: number): Signal {
  const overtone = (multiple: number) => (t: number) => valueAt(hz, t) * multiple;
  return mix(
    [sine(seconds, hz), 1],
    [sine(seconds, overtone(2)), 0.2],
    [sine(seconds, overtone(3)), 0.35],
    [sine(seconds, overtone(5)), 0.1],
    [bandpass(noise(random, seconds), overtone(2), 7), air],
  );
}
