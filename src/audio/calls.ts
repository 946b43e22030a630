import type { VoiceArt } from "../art/art-types.ts";
import { entryOf, type Manifest } from "../art/manifest.ts";
import { MissingArtError } from "../art/required.ts";
import { bakedVoiceFor } from "./baked-voices.ts";
import { splitIntoLines, type CallLine } from "./call-script.ts";

/** The phone rings for this long before anyone speaks. */
export const RING_SECONDS = 2.6;

const READ_CHARACTERS_PER_SECOND = 15;
const GLANCE_SECONDS = 1;

export interface Call {
  voice: VoiceArt | null;
  /** Subtitles, in real seconds from the first ring, leaving out any pause. */
  lines: CallLine[];
}

/** Null for a night with neither words nor a voice. */
export function callOf(manifest: Manifest, night: number, words: string | null): Call | null {
  const script = splitIntoLines(words ?? "");
  const voice = voiceOf(manifest, night, script);
  if (!voice && !words) return null;
  return { voice, lines: afterRing(voice?.lines ?? atReadingSpeed(script)) };
}

/** Real seconds from the first ring until both the subtitles and a recording are over. */
export function secondsOf({ voice, lines }: Call): number {
  const recordedMs = typeof voice?.sound === "object" ? voice.sound.lengthMs : 0;
  return Math.max(lines.at(-1)?.endSeconds ?? 0, RING_SECONDS + recordedMs / 1000);
}

/**
 * The voice that the manifest names for this night, unless it is known to say other words. A map's
 * text names no voice, so words that were moved to another night take theirs along.
 */
function voiceOf({ voices, uses }: Manifest, night: number, script: string[]): VoiceArt | null {
  const name = entryOf(uses.calls, night);
  const named = name === undefined ? undefined : entryOf(voices, name);
  if (name !== undefined && !named) {
    throw new MissingArtError(`There is no sound for the voice "${name}".`);
  }
  if (named && (!named.lines || says(named, script))) return named;
  return (
    bakedVoiceFor(script) ?? Object.values(voices).find((voice) => says(voice, script)) ?? null
  );
}

function says({ lines }: VoiceArt, script: string[]): boolean {
  return lines?.length === script.length && lines.every(({ text }, at) => text === script[at]);
}

function afterRing(lines: CallLine[]): CallLine[] {
  return lines.map((line) => ({
    startSeconds: RING_SECONDS + line.startSeconds,
    endSeconds: RING_SECONDS + line.endSeconds,
    text: line.text,
  }));
}

function atReadingSpeed(script: string[]): CallLine[] {
  let endSeconds = 0;
  return script.map((line) => {
    const startSeconds = endSeconds;
    endSeconds += GLANCE_SECONDS + line.length / READ_CHARACTERS_PER_SECOND;
    return { startSeconds, endSeconds, text: line };
  });
}
