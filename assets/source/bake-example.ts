/** Makes the files of examples/night-school again. Name some to make only those. */
import { join } from "node:path";
import school from "../../examples/night-school/night-school.json";
import { PACKAGE_FOLDER } from "../../src/cli/package-paths.ts";
import type { Pixels } from "../../src/own/pixels/planes.ts";
import { janitor, mascot } from "./example/drawings.ts";
import { ROOMS } from "./example/rooms.ts";
import { snapshot } from "./example/snapshot.ts";
import { ambience, call, footsteps, music, scream } from "./example/sounds.ts";
import { RAW_FORMAT, requirePrograms, run } from "./sound/programs.ts";
import { mix, type Signal } from "./sound/synth/signal.ts";

const FOLDER = join(PACKAGE_FOLDER, "examples", "night-school");

const FILES: Record<string, () => Pixels | Signal> = {
  ...Object.fromEntries(
    Object.entries(ROOMS).map(([name, { boxes, camera }]) => [
      `${name}.jpg`,
      () => snapshot(boxes, camera),
    ]),
  ),
  "janitor.jpg": janitor,
  "mascot.png": mascot,
  "scream.mp3": scream,
  "keys.mp3": footsteps,
  "call-1.mp3": () => call(school.nights[0].call ?? ""),
  "music.mp3": music,
  "corridor.mp3": ambience,
};

function write(name: string, made: Pixels | Signal): void {
  const encode = (input: string[], output: string[], { buffer }: ArrayBufferView): Buffer =>
    run(
      "ffmpeg",
      ["-v", "error", "-y", ...input, "-i", "-", ...output, "-bitexact", join(FOLDER, name)],
      new Uint8Array(buffer),
    );
  if (made instanceof Float32Array)
    return void encode(RAW_FORMAT, ["-ar", "24000", "-b:a", "32k"], mix([made, 0.8]));
  const raw = ["-f", "rawvideo", "-pix_fmt", "rgba", "-s", `${made.width}x${made.height}`];
  const jpeg = ["-vf", "gblur=sigma=0.7", "-pix_fmt", "yuvj420p", "-q:v", "6"];
  const png = ["-vf", "split[a][b];[a]palettegen=32[p];[b][p]paletteuse=dither=none"];
  encode(raw, name.endsWith(".jpg") ? jpeg : png, made.data);
}

requirePrograms(["ffmpeg", "espeak-ng"]);
const wanted = process.argv.slice(2);
for (const [name, make] of Object.entries(FILES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  write(name, make());
  console.log(`Wrote ${name}`);
}
