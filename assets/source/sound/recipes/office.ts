/** What a playable office needs: its machines, and something for each tell to borrow. */
import type { Bank } from "../bank.ts";
import { bandpass, drive, highpass, inRoom, lowpass } from "../synth/effects.ts";
import { OFFICE, resonate } from "../synth/effects.ts";
import { burst, click, hiss, metal, rattle } from "../synth/materials.ts";
import { scrape, servo, struck, thud } from "../synth/materials.ts";
import { crossfaded, cut, fall, mix, path, shape, TAU } from "../synth/signal.ts";
import type { Layer, Signal } from "../synth/signal.ts";
import { crackle, drift, hum, noise, saw, sine, type Random } from "../synth/sources.ts";

export const OFFICE_BANK: Bank = {
  name: "office",
  source: import.meta.url,
  opusKbps: 30,
  aacKbps: 24,
  aacSampleRate: 22_050,
  ceilingDb: -6,
  recipes: [
    { name: "tread", lufs: -22, make: tread },
    { name: "light", lufs: -30, loop: true, make: light },
    { name: "monitor-hum", lufs: -43, loop: true, make: monitorHum },
    { name: "door-shut", lufs: -22, make: doorShut },
    { name: "door-open", lufs: -25, make: doorOpen },
    { name: "monitor-up", lufs: -27, make: monitorUp },
    { name: "monitor-down", lufs: -28, make: monitorDown },
    { name: "camera", lufs: -31, make: camera },
    { name: "static", lufs: -28, make: (random) => cut(snow(random, 0.7), 0.7) },
    { name: "sting", lufs: -21, make: sting },
    { name: "ring", lufs: -25, make: ring },
  ],
};

/** Three plain footfalls, which stand in for a cue whose own bank has not come. */
function tread(random: Random): Signal {
  const steps = [0, 0.3, 0.6].map((at): Layer => [
    mix([thud(random, 80, 0.25), 1], [burst(random, 900, 0.1), 0.7]),
    1,
    at,
  ]);
  return cut(inRoom(mix(...steps), OFFICE), 0.9, 0.1);
}

/** A fluorescent tube that arcs at each peak of the mains. */
function light(random: Random): Signal {
  const seconds = 1.2;
  const flicker = drift(random, 17);
  const arc = shape(
    bandpass(noise(random, seconds), 3300, 1.2),
    (t) => Math.sin(TAU * 60 * t) ** 12 * (0.65 + 0.35 * flicker(t)),
  );
  const ballast = drive(hum(seconds, [0.25, 1, 0.1, 0.6, 0, 0.5, 0, 0.3]), 4);
  return mix([ballast, 0.55], [arc, 1]);
}

function monitorHum(random: Random): Signal {
  const seconds = 1.2;
  return mix(
    [crossfaded(bandpass(noise(random, seconds + 0.2), 2400, 0.6), seconds), 1],
    [drive(hum(seconds, [1, 0.4, 0.6, 0.2, 0.5]), 5), 0.3],
  );
}

/** It drops on its rails and lands once, unlike a fist. */
function doorShut(random: Random): Signal {
  const slam = mix([thud(random, 44, 0.6), 1], [metal(random, 96, 0.7, 50), 0.9]);
  const door = mix(
    [click(random, 900), 0.35],
    [scrape(random, 0.15, path([0, 700], [0.15, 2400])), 0.45],
    [drive(slam, 2.2), 1, 0.12],
    [hiss(random, 0.55), 0.13, 0.24],
    [click(random, 520), 0.3, 0.3],
  );
  return cut(inRoom(door, OFFICE), 0.95);
}

function doorOpen(random: Random): Signal {
  const door = mix(
    [click(random, 520), 0.8],
    [hiss(random, 0.4), 0.45, 0.02],
    [servo(random, 0.42, path([0, 70], [0.42, 150])), 0.5, 0.04],
    [scrape(random, 0.4, path([0, 1800], [0.4, 800])), 0.4, 0.05],
    [metal(random, 150, 0.35, 30), 0.8, 0.43],
  );
  return cut(inRoom(door, OFFICE), 0.8);
}

/** The hinge, the catch, and the tube waking up. */
function monitorUp(random: Random): Signal {
  const degauss = shape(drive(hum(0.3, [1, 0.8, 0.5, 0.6]), 4), fall(0.45, 0.01));
  const monitor = mix(
    [scrape(random, 0.18, path([0, 500], [0.18, 1900])), 0.6],
    [rattle(random, 620, 0.05, 3), 1, 0.16],
    [degauss, 0.35, 0.17],
    [shape(snow(random, 0.3), fall(0.5)), 0.55, 0.18],
    [shape(sine(0.3, path([0, 2500], [0.3, 7000])), fall(0.5, 0.05)), 0.07, 0.17],
  );
  return cut(monitor, 0.48);
}

function monitorDown(random: Random): Signal {
  const monitor = mix(
    [shape(sine(0.2, path([0, 5000], [0.2, 600])), fall(0.3)), 0.12],
    [click(random, 1300), 0.5],
    [scrape(random, 0.16, path([0, 1700], [0.16, 450])), 0.55],
    [mix([thud(random, 130, 0.13), 1], [rattle(random, 560, 0.06, 3), 0.7]), 1, 0.15],
  );
  return cut(inRoom(monitor, OFFICE), 0.4);
}

function camera(random: Random): Signal {
  const tear = shape(snow(random, 0.2), fall(0.4));
  return cut(mix([click(random, 1100), 1], [tear, 0.6, 0.01]), 0.22);
}

/** A picture that has lost its signal. */
function snow(random: Random, seconds: number): Signal {
  const tuning = drift(random, 24);
  const sync = drift(random, 35);
  const wash = bandpass(noise(random, seconds), (t) => 2400 + 1500 * tuning(t), 0.7);
  const signal = mix(
    [wash, 1],
    [highpass(saw(seconds, 60), 500), 0.45],
    [lowpass(crackle(random, seconds, 120), 5000), 0.8],
  );
  return shape(signal, (t) => (sync(t) > -0.4 ? 1 : 0.35));
}

/** A cluster of bowed wires, sliding sharp. */
function sting(random: Random): Signal {
  const seconds = 1.4;
  const wires = [311, 659, 698, 988, 1047, 1480].map((hz): Layer => {
    const bow = drift(random, 26);
    return [saw(seconds, (t) => hz * (1 + 0.035 * t + 0.012 * bow(t))), 1];
  });
  const cluster = shape(resonate(mix(...wires), [1100, 2300, 3400], 2), fall(2.6, 0.015));
  const stab = mix([cluster, 1], [metal(random, 58, 1.4, 30), 0.7]);
  return cut(inRoom(stab, OFFICE), seconds, 0.6);
}

/** A clapper between two gongs, twice. */
function ring(random: Random): Signal {
  const strokes = Array.from({ length: 26 }, (_, stroke): Layer => {
    const hz = stroke % 2 === 0 ? 1010 : 1235;
    const gong = struck([
      [hz, 1, 0.7],
      [hz * 2.32, 0.7, 0.4],
      [hz * 3.9, 0.4, 0.2],
    ]);
    const atSeconds = stroke / 27 + (stroke >= 13 ? 0.4 : 0) + random(0, 0.004);
    return [mix([gong, 1], [burst(random, 2500, 0.015), 0.6]), random(0.6, 1), atSeconds];
  });
  return cut(inRoom(mix(...strokes), OFFICE), 1.8);
}
