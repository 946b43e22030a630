/** The music box and the bells. Bizet's Toreador Song and the Westminster Quarters are public domain. */
import { HALL, inRoom } from "../synth/effects.ts";
import { burst, struck, type Mode } from "../synth/materials.ts";
import { cut, mix, wrapped, type Layer, type Signal } from "../synth/signal.ts";
import { seededBy, type Random } from "../synth/sources.ts";

/** Notes are written as pitch:beats, and a rest's pitch is a dash. */
const TOREADOR = `
  C6:1 D6:.75 C6:.25 A5:1 A5:1      A5:.75 G5:.25 A5:.75 Bb5:.25 A5:2
  Bb5:1 G5:.75 C6:.25 A5:2          F5:1 D5:.75 G5:.25 C5:2
  G5:2.5 D6:.5 C6:.5 Bb5:.5         A5:.5 G5:.5 A5:.5 Bb5:.5 A5:2
  E5:1 A5:1 A5:1 Ab5:.5 B5:.5       E6:4`;
const TOREADOR_BASS = `
  F4:1 C5:1 C4:1 C5:1    F4:1 C5:1 C4:1 C5:1    G4:1 E4:1 F4:1 C5:1    Bb3:1 G4:1 C4:1 E4:1
  G4:1 Bb4:1 D4:1 Bb4:1  D4:1 A4:1 F4:1 A4:1    E4:1 C5:1 E4:1 B4:1    A4:1 E4:1 C4:1 Bb4:1`;
const TOREADOR_BEATS = 32;

const QUARTERS = "Ab4:1 E4:1 Gb4:1 B3:2 B3:1 Gb4:1 Ab4:1 E4:2.5 E3:1";

/** A church bell's partials, as multiples of its note: hum, prime, minor third, fifth and so on. */
const BELL: Mode[] = [
  [0.5, 0.4, 5],
  [1, 0.8, 4],
  [1.19, 0.5, 3],
  [1.5, 0.2, 2.4],
  [2, 1, 3],
  [2.51, 0.25, 1.5],
  [3, 0.5, 1.4],
  [4.07, 0.35, 0.9],
  [5.4, 0.2, 0.5],
  [6.8, 0.12, 0.3],
];

type Instrument = (random: Random, hz: number) => Signal;

export function musicBox(random: Random): Signal {
  const beatSeconds = 0.55;
  const seconds = TOREADOR_BEATS * beatSeconds;
  const ratchet = Array.from({ length: TOREADOR_BEATS * 4 }, (_, i): Layer => [
    burst(random, 1500, 0.02, 4),
    random(0.3, 1),
    (i * beatSeconds) / 4,
  ]);
  const box = mix(
    [perform(random, TOREADOR, beatSeconds, tine), 1],
    [perform(random, TOREADOR_BASS, beatSeconds, tine), 0.4],
    [mix(...ratchet), 0.04],
  );
  return wrapped(inRoom(box, HALL), seconds);
}

export function chime(random: Random): Signal {
  return cut(inRoom(perform(random, QUARTERS, 0.48, bell), HALL), 8, 2);
}

/** A tooth of a music box's comb. Each has rusted out of tune by its own amount. */
export function tine(random: Random, inTuneHz: number): Signal {
  const hz = inTuneHz * seededBy(`tine ${Math.round(inTuneHz)}`)(0.989, 1.009);
  const ringing = struck([
    [hz, 1, 2.2],
    [hz * 1.004, 0.4, 1.8],
    [hz * 2, 0.1, 0.7],
    [hz * 6.27, 0.3, 0.25],
  ]);
  return mix([ringing, 1], [burst(random, 3500, 0.015), 0.25], [burst(random, 380, 0.05, 4), 0.2]);
}

/** Plays a score a little unevenly. */
export function perform(
  random: Random,
  score: string,
  beatSeconds: number,
  instrument: Instrument,
): Signal {
  const notes: Layer[] = [];
  let beat = 0;
  for (const note of score.trim().split(/\s+/)) {
    const [pitch, beats] = note.split(":");
    const atSeconds = beat * beatSeconds + random(0, 0.02);
    if (pitch !== "-") notes.push([instrument(random, hzOf(pitch)), random(0.75, 1), atSeconds]);
    beat += Number(beats);
  }
  return mix(...notes);
}

export function bell(random: Random, hz: number): Signal {
  // A cast bell is never quite round, so each partial is a pair that beats.
  const modes = BELL.flatMap(([multiple, level, seconds]): Mode[] => [
    [hz * multiple, level, seconds],
    [hz * multiple + random(0.6, 2), level / 2, seconds],
  ]);
  return mix([struck(modes), 1], [burst(random, 1800, 0.04), 0.25]);
}

function hzOf(pitch: string): number {
  const names = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];
  const semitone = names.indexOf(pitch.slice(0, -1));
  if (semitone < 0) throw new Error(`"${pitch}" is not a pitch. Write one like C5 or Bb4.`);
  return 440 * 2 ** (Number(pitch.at(-1)) - 4 + (semitone - 9) / 12);
}
