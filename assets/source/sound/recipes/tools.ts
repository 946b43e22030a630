/** The tools that only some offices have, a bank for each. */
import type { Bank, Recipe } from "../bank.ts";
import { bandpass, crush, drive, FAR_AWAY, HALL, hollow, inRoom } from "../synth/effects.ts";
import { lowpass, OFFICE, resonate, roughen } from "../synth/effects.ts";
import { burst, click, creak, hiss, rattle, scrape, servo, thud } from "../synth/materials.ts";
import { crossfaded, cut, fall, mix, path, shape, swell, wrapped } from "../synth/signal.ts";
import type { Layer, Signal } from "../synth/signal.ts";
import { crackle, hum, noise, saw, sine, type Random } from "../synth/sources.ts";
import { utter } from "../synth/throat.ts";

const RECIPES: Record<string, Recipe[]> = {
  seal: [
    { name: "shutter-roll", lufs: -30, loop: true, make: shutterRoll },
    { name: "shutter-shut", lufs: -25, make: shutterShut },
    { name: "shutter-open", lufs: -28, make: shutterOpen },
  ],
  lure: [{ name: "lure", lufs: -24, make: lure }],
  mask: [
    { name: "mask-on", lufs: -27, make: maskOn },
    { name: "mask-off", lufs: -28, make: maskOff },
    { name: "breathing", lufs: -32, loop: true, make: breathing },
  ],
  flash: [
    { name: "flash-click", lufs: -32, make: flashClick },
    { name: "flash-dead", lufs: -30, make: flashDead },
  ],
  wind: [{ name: "crank", lufs: -29, loop: true, make: crank }],
  reboot: [
    { name: "failure", lufs: -24, make: failure },
    { name: "bad-air", lufs: -31, loop: true, make: badAir },
    { name: "rebooting", lufs: -32, loop: true, make: rebooting },
    { name: "rebooted", lufs: -27, make: rebooted },
  ],
};

export const TOOL_BANKS = Object.entries(RECIPES).map(([tool, recipes]): Bank => ({
  name: `tool-${tool}`,
  source: import.meta.url,
  opusKbps: 28,
  aacKbps: 24,
  aacSampleRate: 22_050,
  ceilingDb: -6,
  recipes,
}));

/** Slats running over a drum, several rooms away. */
function slats(random: Random, seconds: number, perSecond: number): Signal {
  const ticks = Array.from({ length: Math.round(seconds * perSecond) }, (_, slat): Layer => [
    rattle(random, 340, 0.02, 2),
    random(0.5, 1),
    slat / perSecond,
  ]);
  return lowpass(mix(...ticks), 1700);
}

function shutterRoll(random: Random): Signal {
  const seconds = 1;
  const motor = drive(hum(seconds, [0.5, 1, 0.7, 0.2, 0.4]), 3);
  return mix([wrapped(inRoom(slats(random, seconds, 19), FAR_AWAY), seconds), 1], [motor, 0.2]);
}

/** It lands once and its slats settle, so that it is never taken for fists on a door. */
function shutterShut(random: Random): Signal {
  const landing = mix(
    [thud(random, 52, 0.5), 1],
    [rattle(random, 330, 0.45, 26), 0.8],
    [click(random, 420), 0.35, 0.5],
  );
  return cut(inRoom(lowpass(landing, 1900), FAR_AWAY), 1.7, 0.8);
}

function shutterOpen(random: Random): Signal {
  const rising = mix(
    [click(random, 420), 0.7],
    [shape(slats(random, 0.7, 26), path([0, 1], [0.8, 0.3])), 1, 0.08],
    [lowpass(servo(random, 0.7, path([0, 60], [0.7, 120])), 1200), 0.3, 0.05],
  );
  return cut(inRoom(rising, FAR_AWAY), 1.4, 0.6);
}

/** A child's sing-song "yoo-hoo", on a worn tape through a far loudspeaker. It never laughs. */
function lure(random: Random): Signal {
  const child = { vowel: "oo", brightness: 1.45, breath: 0.12, rasp: 0 } as const;
  const yoo = utter(random, 0.42, path([0, 470], [0.1, 590], [0.42, 600]), child);
  const hoo = utter(random, 0.75, path([0, 510], [0.5, 495], [0.75, 455]), child);
  const call = mix(
    [click(random, 800), 0.25],
    [shape(yoo, path([0, 0], [0.06, 1], [0.34, 1], [0.42, 0])), 1, 0.1],
    [shape(hoo, path([0, 0], [0.09, 1], [0.45, 0.8], [0.75, 0])), 0.9, 0.56],
    [crackle(random, 1.4, 90), 0.15],
  );
  return cut(inRoom(bandpass(drive(call, 2), 1100, 0.6), FAR_AWAY), 2.2, 0.8);
}

/** Air through an open mouth, with no voice in it. */
function breath(random: Random, seconds: number, inward: boolean): Signal {
  const mouth = inward ? [820, 1500, 2700] : [520, 1050, 2300];
  const crest = seconds * (inward ? 0.7 : 0.2);
  const air = resonate(noise(random, seconds), mouth, 4);
  return shape(air, path([0, 0], [crest, 1], [seconds, 0]));
}

function maskOn(random: Random): Signal {
  const mask = mix(
    [scrape(random, 0.22, path([0, 2200], [0.22, 450])), 0.7],
    [hollow(thud(random, 150, 0.14), 310, 0.6), 1, 0.19],
    [creak(random, 0.14, 70, [480, 900]), 0.25, 0.24],
  );
  return cut(mask, 0.45);
}

function maskOff(random: Random): Signal {
  const mask = mix(
    [creak(random, 0.1, 90, [480, 900]), 0.4],
    [scrape(random, 0.22, path([0, 450], [0.22, 2600])), 1, 0.02],
    [breath(random, 0.4, false), 0.5, 0.2],
  );
  return cut(inRoom(mask, OFFICE), 0.65);
}

/** One breath in and out, inside a shell. */
function breathing(random: Random): Signal {
  const air = mix([breath(random, 1.1, true), 0.7], [breath(random, 1.4, false), 1, 1.25]);
  return wrapped(lowpass(hollow(air, 310, 0.65), 2000), 3);
}

function flashClick(random: Random): Signal {
  return cut(
    inRoom(mix([click(random, 1900), 1], [burst(random, 700, 0.03, 3), 0.6]), OFFICE),
    0.2,
  );
}

/** The switch, tried twice, and a filament that only ticks. */
function flashDead(random: Random): Signal {
  const dull = (): Signal => lowpass(click(random, 620), 2200);
  const fizzle = shape(bandpass(crackle(random, 0.2, 500), 3000), fall(0.3));
  return cut(inRoom(mix([dull(), 1], [fizzle, 0.3, 0.02], [dull(), 0.8, 0.2]), OFFICE), 0.42);
}

/** A pawl over its ratchet, in two turns of the wrist. */
function crank(random: Random): Signal {
  const teeth = [0, 0.5].flatMap((turn) =>
    Array.from({ length: 7 }, (_, tooth): Layer => [
      click(random, 1150 + 45 * tooth),
      random(0.6, 1),
      turn + tooth * 0.055,
    ]),
  );
  const spring = creak(random, 0.4, path([0, 60], [0.4, 110]), [700, 1300]);
  return wrapped(inRoom(mix(...teeth, [spring, 0.2], [spring, 0.2, 0.5]), OFFICE), 1);
}

function beep(hz: number, seconds: number): Signal {
  const tone = lowpass(drive(sine(seconds, hz), 4), 3000);
  return shape(tone, path([0, 0], [0.008, 1], [seconds - 0.02, 1], [seconds, 0]));
}

/** A spark, and the panel's two falling notes. */
function failure(random: Random): Signal {
  const arc = roughen(mix([crackle(random, 0.3, 2500), 1], [saw(0.3, 120), 0.3]), 60, 0.5);
  const fault = mix(
    [shape(arc, fall(0.5)), 1],
    [beep(622, 0.2), 0.4, 0.2],
    [beep(440, 0.42), 0.4, 0.44],
    [hiss(random, 0.5), 0.15, 0.1],
  );
  return cut(inRoom(fault, OFFICE), 1.1);
}

/** The duct's alarm, and the guard short of breath under it. */
function badAir(random: Random): Signal {
  const alarm = shape(lowpass(saw(0.7, path([0, 300], [0.7, 390])), 1100), swell(0.7));
  const gasps = [0, 1.2].flatMap((at): Layer[] => [
    [breath(random, 0.42, true), 1, at],
    [breath(random, 0.55, false), 0.6, at + 0.48],
  ]);
  return wrapped(mix([inRoom(alarm, HALL), 0.5], [mix(...gasps), 1]), 2.4);
}

/** A disk that spins and seeks, and a patient blip. */
function rebooting(random: Random): Signal {
  const seconds = 2;
  const seeks = Array.from({ length: 22 }, (): Layer => [
    crush(burst(random, random(900, 2400), 0.025, 5), 6000),
    random(0.3, 1),
    random(0, seconds),
  ]);
  const spindle = crossfaded(bandpass(noise(random, seconds + 0.2), 1400, 9), seconds);
  const work = mix([mix(...seeks), 1], [beep(880, 0.06), 0.35], [beep(880, 0.06), 0.35, 1]);
  return mix([wrapped(work, seconds), 1], [spindle, 0.12]);
}

function rebooted(random: Random): Signal {
  const notes = [587, 740, 880].map((hz, i): Layer => [beep(hz, i < 2 ? 0.08 : 0.22), 0.6, i / 10]);
  return cut(inRoom(mix([click(random, 700), 1], ...notes), OFFICE), 0.65);
}
