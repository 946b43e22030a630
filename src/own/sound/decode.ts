import { SAMPLE_RATE } from "./level.ts";

/** A voice memo may begin with this much of a wait, which is trimmed later. */
const SPARE_SECONDS = 30;

/** Its channels, at the rate of the mix. The browser decodes it on a thread of its own. */
export async function decodeSound(blob: Blob, mostSeconds: number): Promise<Float32Array[]> {
  if (blob.size === 0) throw new Error("it is empty");
  if (typeof OfflineAudioContext === "undefined") throw new Error("this browser has no Web Audio");
  const context = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const sound = await context.decodeAudioData(await blob.arrayBuffer()).catch(() => {
    throw new Error(
      "it is damaged, or is not an MP3, M4A, Ogg, WebM or WAV that this browser plays",
    );
  });
  return Array.from({ length: Math.min(2, sound.numberOfChannels) }, (_, channel) =>
    sound.getChannelData(channel).slice(0, (mostSeconds + SPARE_SECONDS) * SAMPLE_RATE),
  );
}
