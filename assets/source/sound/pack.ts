/** Renders a bank's sounds end to end, and encodes them. */
import type { Sprite } from "../../../src/audio/sound-names.ts";
import type { Bank } from "./bank.ts";
import { master } from "./loudness.ts";
import { RAW_FORMAT, run } from "./programs.ts";
import { SAMPLE_RATE, type Signal } from "./synth/signal.ts";
import { seededBy } from "./synth/sources.ts";

export const FORMATS = ["webm", "m4a"] as const;
export type Format = (typeof FORMATS)[number];

export const SAMPLES_PER_MS = SAMPLE_RATE / 1000;

/**
 * Decoders differ by some tens of milliseconds in where a file starts. So a one-shot has this much
 * silence on each side, and a loop this much of itself: a shifted loop is still a whole loop.
 */
const MARGIN_MS = 60;

export function pack(bank: Bank): { signal: Signal; sprites: Record<string, Sprite> } {
  const sprites: Record<string, Sprite> = {};
  const pieces = [];
  let atMs = 0;
  for (const { name, lufs, loop = false, make } of bank.recipes) {
    const sound = master(make(seededBy(name)), lufs, bank.ceilingDb, loop);
    if (!sound.every(Number.isFinite)) throw new Error(`The recipe for ${name} gives no signal.`);
    const lengthMs = Math.ceil(sound.length / SAMPLES_PER_MS);
    sprites[name] = { bank: bank.name, startMs: atMs + MARGIN_MS, lengthMs, loop };
    pieces.push({ atMs, piece: withMargins(sound, loop) });
    atMs += lengthMs + 2 * MARGIN_MS;
  }
  const signal = new Float32Array(atMs * SAMPLES_PER_MS);
  for (const piece of pieces) signal.set(piece.piece, piece.atMs * SAMPLES_PER_MS);
  return { signal, sprites };
}

export function encode(signal: Signal, bank: Bank, format: Format, file: string): void {
  // Left to choose, Opus would take its speech mode, which drops the bass and blurs a blow.
  const mode = bank.text === undefined ? "lowdelay" : "audio";
  const codec =
    format === "webm"
      ? `-c:a libopus -b:a ${bank.opusKbps}k -application ${mode} -vbr constrained -frame_duration 40`
      : `-c:a aac -b:a ${bank.aacKbps}k -ar ${bank.aacSampleRate} -movflags +faststart`;
  // Without `bitexact` each run writes a new random id, and git sees a change.
  const output = [...codec.split(" "), "-fflags", "+bitexact", "-flags", "+bitexact", "-y", file];
  const input = ["-v", "error", ...RAW_FORMAT, "-i", "-"];
  run("ffmpeg", [...input, ...output], new Uint8Array(signal.buffer));
}

function withMargins(sound: Signal, loop: boolean): Signal {
  const margin = MARGIN_MS * SAMPLES_PER_MS;
  const piece = new Float32Array(sound.length + 2 * margin);
  piece.set(sound, margin);
  if (loop) {
    piece.set(sound.subarray(-margin));
    piece.set(sound.subarray(0, margin), margin + sound.length);
  }
  return piece;
}
