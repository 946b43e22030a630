import { SAMPLE_RATE } from "./level.ts";

const HEADER_BYTES = 44;

/** A 16-bit WAV file, which every browser plays. */
export function toWav(channels: Float32Array[]): ArrayBuffer {
  const frameBytes = 2 * channels.length;
  const dataBytes = frameBytes * channels[0].length;
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + dataBytes));
  new Uint8Array(file.buffer).set(
    new TextEncoder().encode("RIFF....WAVEfmt ....................data"),
  );
  file.setUint32(4, HEADER_BYTES - 8 + dataBytes, true);
  file.setUint32(16, 16, true);
  file.setUint16(20, 1, true);
  file.setUint16(22, channels.length, true);
  file.setUint32(24, SAMPLE_RATE, true);
  file.setUint32(28, SAMPLE_RATE * frameBytes, true);
  file.setUint16(32, frameBytes, true);
  file.setUint16(34, 16, true);
  file.setUint32(40, dataBytes, true);
  for (const [channel, samples] of channels.entries()) {
    for (let at = 0; at < samples.length; at++) {
      file.setInt16(
        HEADER_BYTES + at * frameBytes + 2 * channel,
        Math.round(samples[at] * 32_767),
        true,
      );
    }
  }
  return file.buffer;
}
