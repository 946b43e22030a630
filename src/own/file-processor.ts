/** All the heavy work on a maker's files. */
import { PictureMaker } from "./pictures/picture-maker.ts";
import { leveled, type Role, SAMPLE_RATE } from "./sound/level.ts";
import { toWav } from "./sound/wav.ts";

export class FileProcessor extends PictureMaker {
  master(channels: Float32Array[], role: Role, volume?: number): { wav: Blob; lengthMs: number } {
    const result = leveled(channels, role, volume);
    const wav = new Blob([toWav(result)], { type: "audio/wav" });
    return { wav, lengthMs: (1000 * result[0].length) / SAMPLE_RATE };
  }
}
