import type { Bank } from "../bank.ts";
import { FAR_AWAY, inRoom, lowpass } from "../synth/effects.ts";
import { click, struck } from "../synth/materials.ts";
import { cut, mix, tape, TAU, wrapped, type Layer, type Signal } from "../synth/signal.ts";
import type { Random } from "../synth/sources.ts";
import { drone } from "./building.ts";
import { perform, tine } from "./tunes.ts";

/** A slow waltz that never reaches its last note. */
const WALTZ = "E5:2 C5:1 B4:2 C5:1 A4:1 C5:1 F5:1 E5:2 Eb5:1 B4:2 -:1";
const WALTZ_BASS = "A3:3 Ab3:3 F3:3 A3:3 Ab3:3";
const WALTZ_BEATS = 15;

export const TITLE_BANK: Bank = {
  name: "title",
  source: import.meta.url,
  opusKbps: 22,
  aacKbps: 21,
  aacSampleRate: 16_000,
  ceilingDb: -6,
  recipes: [
    { name: "title-music", lufs: -25, loop: true, make: titleMusic },
    { name: "menu-move", lufs: -37, make: (random) => blip(random, [620]) },
    { name: "menu-choose", lufs: -31, make: (random) => blip(random, [465, 695]) },
  ],
};

function titleMusic(random: Random): Signal {
  const beatSeconds = 0.76;
  const seconds = WALTZ_BEATS * beatSeconds;
  const waltz = mix(
    [perform(random, WALTZ, beatSeconds, tine), 1],
    [perform(random, WALTZ_BASS, beatSeconds, tine), 0.7],
  );
  const warped = tape(waltz, (t) => 1 + 0.008 * Math.sin(TAU * 0.7 * t));
  const distant = inRoom(lowpass(warped, 3200), { ...FAR_AWAY, wet: 0.7 });
  return mix([wrapped(distant, seconds), 1], [drone(random, seconds), 0.6]);
}

/** A worn key, and the terminal's answer. */
function blip(random: Random, pitches: number[]): Signal {
  const tones = pitches.map((hz, i): Layer => {
    const tone = struck([
      [hz, 1, 0.14],
      [hz * 2, 0.2, 0.07],
    ]);
    return [tone, 1, i * 0.06];
  });
  return cut(mix(...tones, [lowpass(click(random, 800), 3000), 0.6]), 0.08 + 0.07 * pitches.length);
}
