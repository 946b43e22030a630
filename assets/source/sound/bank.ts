import type { SoundName } from "../../../src/audio/sound-names.ts";
import type { Signal } from "./synth/signal.ts";
import type { Random } from "./synth/sources.ts";

export interface Recipe {
  name: SoundName;
  /** The loudness of its loudest 400 ms, in LUFS. These numbers are the game's mix. */
  lufs: number;
  loop?: true;
  make: (random: Random) => Signal;
}

/** Sounds that load together, as one file of sprites. */
export interface Bank {
  name: string;
  /** The URL of the module that defines it. A change there, or in what it imports, rebakes it. */
  source: string;
  /** What is spoken, in a call. */
  text?: string;
  opusKbps: number;
  aacKbps: number;
  /** At these bit rates AAC sounds better with less treble to carry. */
  aacSampleRate: number;
  /** No sample is higher before encoding, which itself adds a decibel or two. */
  ceilingDb: number;
  recipes: Recipe[];
}
