import { run, toSignal } from "../programs.ts";
import { peakOf, type Signal } from "./signal.ts";

/** espeak-ng, with the silence trimmed. `pitch` runs from 0 to 99. */
export function speak(line: string, voice: string, pitch: number, wordsPerMinute: number): Signal {
  const options = ["-v", voice, "-p", `${Math.round(pitch)}`, "-s", `${wordsPerMinute}`];
  const spoken = toSignal(run("espeak-ng", [...options, "--stdout", "--stdin"], Buffer.from(line)));
  const floor = peakOf(spoken) / 200;
  const isSound = (sample: number): boolean => Math.abs(sample) > floor;
  return spoken.slice(spoken.findIndex(isSound), spoken.findLastIndex(isSound) + 1);
}
