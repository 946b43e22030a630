/** The five cues and the clatter, in each look's body. */
import { LOOKS } from "../../../../src/core/vocabulary.ts";
import type { Look } from "../../../../src/core/vocabulary.ts";
import { CUE_KINDS } from "../../../../src/engine/senses.ts";
import type { Bank, Recipe } from "../bank.ts";
import { bandpass, drive, HALL, inRoom, lowpass, OFFICE } from "../synth/effects.ts";
import { hiss, metal, rattle, scrape, servo, thud } from "../synth/materials.ts";
import { cut, mix, path, wrapped, type Layer, type Signal } from "../synth/signal.ts";
import type { Random } from "../synth/sources.ts";
import { BODIES, china, syllable, type Body } from "./bodies.ts";

type Syllable = [atSeconds: number, seconds: number, pitch: number];

// prettier-ignore
const LAUGHS: Record<Look, Syllable[]> = {
  bear: [[0, 0.3, 1.25], [0.36, 0.3, 1.12], [0.73, 0.3, 1], [1.1, 0.6, 0.84]],
  rabbit: [
    [0, 0.12, 1], [0.14, 0.11, 1.25], [0.27, 0.11, 1.4], [0.4, 0.11, 1.3],
    [0.72, 0.09, 1.5], [0.82, 0.09, 1.5], [0.92, 0.09, 1.5], [1.06, 0.42, 1.15],
  ],
  chicken: [[0, 0.1, 0.9], [0.19, 0.1, 0.95], [0.35, 0.1, 1], [0.5, 0.1, 1.1], [0.68, 0.46, 1.7], [1.2, 0.12, 1], [1.38, 0.12, 0.85]],
  fox: [[0, 0.42, 1.35], [0.5, 0.17, 1.25], [0.71, 0.17, 1.12], [0.92, 0.17, 1], [1.14, 0.34, 0.8]],
  endoskeleton: [[0, 0.15, 1.7], [0.22, 0.15, 1.7], [0.44, 0.15, 1.7], [0.66, 0.15, 1.7], [0.88, 0.65, 1.2]],
  // A singer's exercise: down the chord, and up to a note that she cannot hold.
  doll: [[0, 0.17, 1.19], [0.2, 0.17, 1], [0.4, 0.17, 0.84], [0.62, 0.95, 1.41]],
  // The first four notes of the Dies irae.
  monk: [[0, 0.36, 1.19], [0.34, 0.36, 1.12], [0.68, 0.36, 1.19], [1.02, 0.68, 1]],
};

/** What each look gets its hands on in a room that is only heard. */
const MISCHIEF: Record<Look, (random: Random) => Signal> = {
  bear: (random) => mix([metal(random, random(130, 190), 0.9, 12), 1], [thud(random, 70, 0.3), 1]),
  rabbit: (random) => scrape(random, random(0.3, 0.5), path([0, random(1500, 2500)], [0.5, 3600])),
  chicken: (random) =>
    mix([metal(random, random(380, 760), 0.8, 10), 1], [rattle(random, 2300, 0.4, 9), 0.6, 0.08]),
  fox: (random) => rattle(random, 1050, 0.5, 22),
  endoskeleton: (random) =>
    mix([servo(random, 0.35, random(900, 1700)), 1], [BODIES.endoskeleton.fist(random), 0.7, 0.3]),
  doll: (random) =>
    mix([china(random, random(1200, 2400)), 1], [scrape(random, 0.3, random(2600, 3400)), 0.4]),
  monk: (random) => BODIES.monk.fist(random),
};

const CUES: Record<
  (typeof CUE_KINDS)[number],
  { lufs: number; make: (random: Random, look: Look) => Signal }
> = {
  footsteps: { lufs: -22, make: (random, look) => footsteps(random, BODIES[look]) },
  laugh: { lufs: -21, make: laugh },
  running: { lufs: -20, make: (random, look) => running(random, BODIES[look]) },
  bang: { lufs: -19.5, make: (random, look) => bang(random, BODIES[look]) },
  retreat: { lufs: -22, make: (random, look) => retreat(random, BODIES[look]) },
};

export const CUE_BANKS = LOOKS.map((look): Bank => ({
  name: `cues-${look}`,
  source: import.meta.url,
  opusKbps: 30,
  aacKbps: 24,
  aacSampleRate: 22_050,
  ceilingDb: -6,
  recipes: [
    ...CUE_KINDS.map((kind): Recipe => ({
      name: `${kind}-${look}`,
      lufs: CUES[kind].lufs,
      make: (random) => CUES[kind].make(random, look),
    })),
    { name: `clatter-${look}`, lufs: -27, loop: true, make: (random) => clatter(random, look) },
  ],
}));

function footsteps(random: Random, body: Body): Signal {
  const steps = body.gait.map((at): Layer => [body.step(random), 0.75 + 0.2 * at, at]);
  return cut(inRoom(mix(...steps), HALL), 1.85, 0.3);
}

function laugh(random: Random, look: Look): Signal {
  const syllables = LAUGHS[look].map(([at, seconds, pitch]): Layer => {
    const slide = path([0, -0.05], [seconds * 0.3, 0.06], [seconds, -0.2]);
    const contour = (t: number): number => pitch * (1 + (BODIES[look].glide ?? 1) * slide(t));
    return [syllable(random, BODIES[look], seconds, contour), random(0.75, 1), at];
  });
  return cut(inRoom(mix(...syllables), { ...HALL, wet: 0.35 }), 2, 0.35);
}

/** Loud from the first step, since there are only seconds to act, and brighter as it closes in. */
function running(random: Random, body: Body): Signal {
  const seconds = 1.8;
  const steps: Layer[] = [];
  for (let at = 0; at < seconds; at += body.runningStepSeconds * random(0.88, 1.08)) {
    steps.push([cut(body.step(random), 0.24, 0.2), 0.6 + (0.4 * at) / seconds, at]);
  }
  const snarl = syllable(random, body, 0.7, path([0, 1], [0.5, 1.6], [0.7, 1.4]));
  const rush = lowpass(mix(...steps, [snarl, 0.3]), path([0, 2200], [seconds, 9000]));
  return cut(inRoom(rush, { ...HALL, wet: 0.18 }), 2.15, 0.3);
}

function bang(random: Random, body: Body): Signal {
  const blows = body.blows.map((at): Layer => {
    const door = mix([metal(random, 74, 0.8, 44), 1], [thud(random, 60, 0.3), 0.7]);
    const frame = rattle(random, 480, 0.16, 5);
    const blow = mix([door, 1], [body.fist(random), 0.8], [frame, 0.22, 0.05]);
    return [drive(blow, 1.8), random(0.8, 1), at];
  });
  return cut(inRoom(mix(...blows), HALL), 1.7, 0.35);
}

/** All of it falls: a sinking moan, motors that unwind, and steps that dull. */
function retreat(random: Random, body: Body): Signal {
  const moan = syllable(random, body, 0.75, path([0, 1.05], [0.75, 0.55]));
  const leaving = mix(
    [moan, 0.8],
    [(body.motor ?? servo)(random, 0.6, path([0, 520], [0.6, 130])), 0.35],
    [hiss(random, 0.5), 0.22, 0.35],
    [lowpass(body.step(random), 1500), 0.6, 0.62],
    [lowpass(body.step(random), 650), 0.33, 1.02],
  );
  return cut(inRoom(leaving, HALL), 1.45, 0.3);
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
