/** Moves a sound, as it is, into a new file of the same format that holds nothing else. */
import {
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  Input,
  MATROSKA,
  MP3,
  Mp3OutputFormat,
  MP4,
  Mp4OutputFormat,
  OGG,
  OggOutputFormat,
  Output,
  type OutputFormat,
  QTFF,
  WAVE,
  WavOutputFormat,
  WEBM,
  WebMOutputFormat,
} from "mediabunny";
import type { Format } from "../games/formats.ts";

const WRITERS: Partial<Record<Format, () => OutputFormat>> = {
  mp3: () => new Mp3OutputFormat(),
  m4a: () => new Mp4OutputFormat({ fastStart: "in-memory" }),
  ogg: () => new OggOutputFormat(),
  webm: () => new WebMOutputFormat(),
  wav: () => new WavOutputFormat(),
};

/** Tags, cover art and any video stay behind. Null if it has no sound that can be moved. */
export async function cleanSound(bytes: Uint8Array, format: Format): Promise<Uint8Array | null> {
  const formats = [MP4, QTFF, WEBM, MATROSKA, OGG, WAVE, MP3];
  const input = new Input({ source: new BufferSource(bytes), formats });
  try {
    const target = new BufferTarget();
    const output = new Output({ format: (WRITERS[format] as () => OutputFormat)(), target });
    const track = await input.getPrimaryAudioTrack();
    const [codec, decoderConfig] = await Promise.all([
      track?.getCodec(),
      track?.getDecoderConfig(),
    ]);
    if (!track || !codec || !decoderConfig) return null;
    const source = new EncodedAudioPacketSource(codec);
    output.addAudioTrack(source);
    await output.start();
    // An encoder's few milliseconds of run-up come before zero, where not every writer can put them.
    const startSeconds = await track.getFirstTimestamp();
    let packets = 0;
    for await (const packet of new EncodedPacketSink(track).packets()) {
      const timestamp = Math.max(0, packet.timestamp - startSeconds);
      await source.add(packet.clone({ timestamp }), { decoderConfig });
      packets++;
    }
    if (packets === 0) return null;
    await output.finalize();
    return target.buffer && new Uint8Array(target.buffer);
  } catch {
    return null;
  } finally {
    input.dispose();
  }
}
