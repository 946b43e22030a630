/** The sleeper's box and the phantom. The tune is the game's own. */
import type { Bank, Recipe } from "../bank.ts";
import { bandpass, drive, HALL, highpass, inRoom, lowpass } from "../synth/effects.ts";
import { OFFICE, roughen } from "../synth/effects.ts";
import { burst, click, creak, struck } from "../synth/materials.ts";
import { cut, fall, mix, path, shape, swell, tape, wrapped } from "../synth/signal.ts";
import type { Layer, Signal } from "../synth/signal.ts";
import { crackle, noise, sine, type Random } from "../synth/sources.ts";
import { type Throat, utter } from "../synth/throat.ts";
import { perform } from "./tunes.ts";

/** A waltz in a minor key, where the blackout's is a march in a major one. */
const LULLABY = `
  B5:1 G5:1 E5:1    C6:2 B5:1    A5:1 Gb5:1 Eb5:1    B5:3
  G5:1 B5:1 E6:1    F6:2 C6:1    B5:1 Bb5:1 Gb5:1    E5:3`;
const LULLABY_BASS = "E4:3 A4:3 B3:3 E4:3 G4:3 F4:3 B3:3 E4:3";
const LULLABY_BEATS = 24;

const RECIPES: Record<string, Recipe[]> = {
  sleeper: [
    { name: "lullaby", lufs: -29, loop: true, make: lullaby },
    { name: "unwinding", lufs: -20, make: unwinding },
  ],
  phantom: [
    { name: "whisper", lufs: -21, make: whisper },
    { name: "leap", lufs: -19.5, make: leap },
    { name: "gentle-leap", lufs: -26, make: gentleLeap },
  ],
};

export const HAUNT_BANKS = Object.entries(RECIPES).map(([kind, recipes]): Bank => ({
  name: kind,
  source: import.meta.url,
  opusKbps: 28,
  aacKbps: 24,
  aacSampleRate: 22_050,
  ceilingDb: -6,
  recipes,
}));

/** A toy piano's rod: short and clangorous, where the blackout's comb rings long and pure. */
function rod(random: Random, hz: number): Signal {
  const ringing = struck([
    [hz, 1, 0.9],
    [hz * 2.76, 0.55, 0.45],
    [hz * 5.4, 0.3, 0.2],
  ]);
  return mix([ringing, 1], [burst(random, 900, 0.03, 3), 0.35]);
}

/** Through the camera's small microphone. */
function lullaby(random: Random): Signal {
  const beatSeconds = 0.3;
  const box = mix(
    [perform(random, LULLABY, beatSeconds, rod), 1],
    [perform(random, LULLABY_BASS, beatSeconds, rod), 0.5],
  );
  return wrapped(bandpass(inRoom(box, OFFICE), 1200, 0.4), LULLABY_BEATS * beatSeconds);
}

/** The spring slips, and the tune drags and sinks until it stops. It ends before the next is due. */
function unwinding(random: Random): Signal {
  const tune = perform(random, "E6:1 B5:1 G5:1 E6:1 B5:1 G5:1 Eb5:1", 0.2, rod);
  const teeth = Array.from({ length: 12 }, (_, tooth): Layer => [
    click(random, 1500),
    1 - tooth / 20,
    0.03 * tooth + 0.014 * tooth ** 2,
  ]);
  const box = mix(
    [tape(tune, path([0, 1.05], [0.5, 0.95], [2.2, 0.5])), 1],
    [mix(...teeth), 0.5],
    [creak(random, 0.5, path([0, 90], [0.5, 25]), [600, 1150, 2100]), 0.25, 1.8],
  );
  return cut(inRoom(box, HALL), 2.6, 0.4);
}

function unvoiced(random: Random, vowel: Throat["vowel"], seconds: number): Signal {
  const brightness = path([0, 1.2], [seconds, 1]);
  const air = utter(random, seconds, 100, { vowel, brightness, breath: 1, rasp: 0 });
  return shape(air, swell(seconds));
}

/** Words with no voice, right at the ear. It starts on a hiss, so it is heard at once. */
function whisper(random: Random): Signal {
  const ess = (seconds: number): Signal =>
    shape(bandpass(noise(random, seconds), 5200, 2.5), path([0, 0], [0.02, 1], [seconds, 0]));
  const words = mix(
    [ess(0.22), 0.8],
    [unvoiced(random, "ee", 0.32), 1, 0.12],
    [burst(random, 3000, 0.04), 0.5, 0.46],
    [unvoiced(random, "ah", 0.3), 1, 0.48],
    [ess(0.2), 0.6, 0.74],
    [unvoiced(random, "oo", 0.5), 0.8, 0.86],
  );
  const others = tape(words, 0.8);
  const ringing = mix([sine(1.4, 2960), 1], [sine(1.4, 2971), 1]);
  const whole = mix([words, 1], [others, 0.4, 0.07], [shape(ringing, swell(1.4)), 0.07]);
  return cut(inRoom(whole, OFFICE), 1.6);
}

/** A dry shriek that burns away. It has no weight behind it, unlike a scream. */
function leap(random: Random): Signal {
  const seconds = 0.9;
  const throats = [1, 1.07, 1.52].map((multiple): Layer => {
    const hz = path([0, 700 * multiple], [0.08, 1150 * multiple], [seconds, 620 * multiple]);
    return [
      utter(random, seconds, hz, { vowel: "eh", brightness: 1.3, breath: 0.4, rasp: 0.8 }),
      1,
    ];
  });
  const cry = shape(roughen(drive(mix(...throats), 4), 71, 0.4), path([0.35, 1], [seconds, 0]));
  const embers = shape(highpass(crackle(random, 1.2, 900), 1500), fall(2));
  return cut(inRoom(mix([cry, 1], [embers, 0.6]), HALL), 1.3, 0.5);
}

/** No sudden start and no treble: a breath that passes. */
function gentleLeap(random: Random): Signal {
  return cut(inRoom(lowpass(lowpass(unvoiced(random, "oh", 1), 1300), 1300), OFFICE), 1.1);
}
