/** The calls that come with the game. Their words are in the maps, so only their times are here. */
import calls from "../../assets/sounds/calls.json" with { type: "json" };
import { type CallLine, type CallTimes, keyOf } from "./call-script.ts";

const CALLS: Record<string, CallTimes> = calls;

/** The voice that says exactly these lines, on whatever night of whatever map. */
export function bakedVoiceFor(script: string[]): { sound: string; lines: CallLine[] } | null {
  const key = keyOf(script);
  const sound = Object.keys(CALLS).find((name) => CALLS[name].words === key);
  if (sound === undefined) return null;
  const { marksSeconds } = CALLS[sound];
  const lines = script.map((text, line) => ({
    startSeconds: marksSeconds[line],
    endSeconds: marksSeconds[line + 1],
    text,
  }));
  return { sound, lines };
}
