/** Which of a map's recordings plays when. */
import type { Recording, VoiceArt } from "../../art/art-types.ts";
import { splitIntoLines } from "../../audio/call-script.ts";
import type { OwnSoundName } from "../../audio/sound-names.ts";
import type { GameMap } from "../../building/game-map.ts";
import { inFull, type Loudness, type Named } from "../../building/own-art.ts";
import { isOneOf, STORY_SOUNDS } from "../../core/vocabulary.ts";
import type { Take } from "../file-cache.ts";
import type { Role } from "./level.ts";

/** The pause after a sentence takes about as long as this many letters. */
const PAUSE_LETTERS = 6;

export function takeOf(sound: Named<Loudness>, role: Role): Take {
  return { ...inFull(sound), role };
}

/** All but the calls, in the order in which a night needs them. */
export function takesOf({
  animatronics,
  triggers,
  ambience,
  music,
}: GameMap): Map<OwnSoundName, Take> {
  const takes = new Map<OwnSoundName, Take>();
  for (const role of ["footsteps", "scream"] as const) {
    for (const { id, [role]: sound } of animatronics) {
      if (sound) takes.set(`own-${role}-${id}`, takeOf(sound, role));
    }
  }
  if (ambience) takes.set("own-ambience", takeOf(ambience, "ambience"));
  for (const { sound } of triggers.flatMap(({ then }) => then)) {
    if (sound && !isOneOf(STORY_SOUNDS, sound))
      takes.set(`own-story-${sound}`, takeOf(sound, "story"));
  }
  if (music) takes.set("own-music", takeOf(music, "music"));
  return takes;
}

/** Reading faster than this, in letters a second, is too fast. */
const FASTEST_READING = 22;

/** The words are spread over the recording by their length, unless it is too short to read them in. */
export function voiceOf(sound: Recording, words: string | null): VoiceArt {
  const script = splitIntoLines(words ?? "");
  const letters = script.reduce((sum, line) => sum + line.length + PAUSE_LETTERS, 0);
  const secondsEach = Math.max(sound.lengthMs / 1000 / letters, 1 / FASTEST_READING);
  let endSeconds = 0;
  const lines = script.map((text) => {
    const startSeconds = endSeconds;
    endSeconds += (text.length + PAUSE_LETTERS) * secondsEach;
    return { startSeconds, endSeconds, text };
  });
  return { sound, lines };
}
