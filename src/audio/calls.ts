import bakedCalls from "../../assets/sounds/calls.json";
import { splitIntoLines, type CallLine } from "./call-script.ts";
import type { CallName } from "./sound-names.ts";

/** The phone rings for this long before anyone speaks. */
export const RING_SECONDS = 2.6;

const READ_CHARACTERS_PER_SECOND = 15;
const GLANCE_SECONDS = 1;

const BAKED_LINES: Record<string, CallLine[]> = bakedCalls;

/** The baked voice that says this text, if there is one. */
export function voiceOf(text: string): CallName | null {
  const script = splitIntoLines(text).join("\n");
  const found = Object.entries(BAKED_LINES).find(
    ([, lines]) => lines.map((line) => line.text).join("\n") === script,
  );
  return found ? (found[0] as CallName) : null;
}

/** Subtitles, in real seconds from the first ring, leaving out any pause. */
export function callLines(text: string): CallLine[] {
  const voice = voiceOf(text);
  return (voice ? BAKED_LINES[voice] : atReadingSpeed(text)).map((line) => ({
    startSeconds: RING_SECONDS + line.startSeconds,
    endSeconds: RING_SECONDS + line.endSeconds,
    text: line.text,
  }));
}

function atReadingSpeed(text: string): CallLine[] {
  let endSeconds = 0;
  return splitIntoLines(text).map((line) => {
    const startSeconds = endSeconds;
    endSeconds += GLANCE_SECONDS + line.length / READ_CHARACTERS_PER_SECOND;
    return { startSeconds, endSeconds, text: line };
  });
}
