/** The cabinet's music. In a voice, each word is one step: a note, "-" to hold it, "." to rest. */
import type { GameEvent } from "../../rules/game.ts";

export interface Tune {
  stepMs: number;
  /** From 0 to 1. */
  volume: number;
  /** For each voice and step, a pitch and its length in steps. A short voice repeats. */
  voices: ({ hertz: number; steps: number } | null)[][];
}

const SEMITONES = "C.D.EF.G.A.B";

function hertzOf(note: string): number {
  const semitone = SEMITONES.indexOf(note[0]) + Number(note[1] === "#") + 12 * Number(note.at(-1));
  return 440 * 2 ** ((semitone - 57) / 12);
}

export function tune(stepMs: number, volume: number, ...scores: string[]): Tune {
  const voices = scores.map((score) => {
    const words = score.trim().split(/[\s|]+/);
    return words.map((word, index) => {
      if (word === "." || word === "-") return null;
      let steps = 1;
      while (words[index + steps] === "-") steps++;
      return { hertz: hertzOf(word), steps };
    });
  });
  return { stepMs, volume, voices };
}

export const TUNES = {
  chase: tune(
    135,
    0.4,
    `D5 . F5 D5 G#4 A4 . . | D5 . F5 A5 G5 F5 E5 . | A#4 . D5 A#4 F#4 G4 . . | A4 C#5 E5 G5 F5 E5 C#5 . |
     D5 . F5 D5 G#4 A4 . . | D5 . F5 A5 A#5 A5 F5 . | G5 F5 D5 A#4 A4 . C#5 . | D5 - . A4 D4 . . . |
     . . . . . . . . | . . A4 . G#4 . A4 . | . . . . . . . . | . . E5 . D#5 . E5 . |
     F5 . . E5 . . D5 . | A4 - - . . . . . | A#4 . . D5 . . G5 . | E5 - C#5 - A4 - . .`,
    `D3 . A2 . D3 . A2 . | D3 . A2 . D3 . F3 . | G2 . D3 . G2 . D3 . | A2 . E3 . A2 . C#3 .`,
  ),
  fright: tune(
    75,
    0.4,
    "A4 C#5 E5 A5 G4 B4 D5 G5 F4 A4 C5 F5 G4 B4 D5 G5",
    "A2 . A3 . G2 . G3 . F2 . F3 . G2 . G3 .",
  ),
  escape: tune(
    230,
    0.32,
    `. . . . . . . . | B4 - . C5 . . F#4 - | - . . . . . . . | . . . . . . . . |
     G4 - . F#4 . . A#4 - | B4 - - . . . . . | . . . . E5 . D#5 . | . . . . . . . .`,
    "E2 E2 . . . . . . | E2 E2 . . . . F2 .",
  ),
  party: tune(
    270,
    0.4,
    `E5 - G#4 | A4 - C5 | B4 - F4 | E4 - . | A4 B4 C5 | F5 - E5 | D#5 - - | E5 - . |
     E5 - G#4 | A4 - C5 | D5 - A#4 | A4 - . | F4 A4 D5 | C5 - B4 | A4 - - | . . .`,
    "A2 E3 E3 | A2 E3 E3 | D3 F3 F3 | E2 E3 E3",
  ),
  morning: tune(
    330,
    0.35,
    "E5 - G#4 | A4 - C#5 | B4 - F#4 | E4 - . | F#4 A4 D5 | C#5 - B4 | A4 - - | . . .",
    "A2 - - | E3 - - | D3 - - | E3 - -",
  ),
};

/** Where an event has several sounds, they take turns. */
export const JINGLES: Record<GameEvent, Tune[]> = {
  start: [
    tune(
      95,
      0.8,
      "D4 A4 D5 F5 . E5 C#5 A4 A#4 D5 G5 A5 - . D5 -",
      "D3 - . . A2 - . . G2 - . A2 - . D3 -",
    ),
  ],
  pellet: [tune(28, 0.5, "A5 D6"), tune(28, 0.5, "F5 A5")],
  "super-pellet": [tune(35, 0.9, "A3 E4 A4 C#5 E5 A5 C#6 E6")],
  wall: [tune(22, 0.9, "F2 B2 D2 G#2 C2")],
  chaser: [tune(32, 1, "E6 A5 E5 A4 . A5 C#6 E6 A6 -")],
  caught: [
    tune(
      85,
      1,
      "G#5 A5 G#5 . . F5 D5 B4 G#4 F4 D4 B3 G#3 . D3 -",
      "D5 D#5 D5 . . . . . . . . . . . D2 -",
    ),
  ],
  cleared: [
    tune(
      90,
      0.9,
      "D5 F#5 A5 D6 . B5 G5 B5 C#6 A5 C#6 E6 D6 - - -",
      "D3 - . . G3 - . . A3 - . . D3 - - -",
    ),
  ],
  step: [tune(18, 0.3, "C3"), tune(18, 0.3, "A2")],
  escaped: [
    tune(
      100,
      0.9,
      "E4 G#4 B4 E5 . C#5 E5 A5 G#5 - B5 - E6 - - -",
      "E3 - - . A2 - - . B2 - - . E3 - - -",
    ),
  ],
  "gave-up": [tune(170, 0.7, "B4 G4 F#4 E4 - -")],
  line: [tune(40, 0.5, "E5 . E5")],
  found: [tune(55, 0.7, ". . . A5 E6")],
  "lights-out": [tune(55, 1, "A3 F3 D3 B2 G#2 F2 D2 B1 - -")],
};
