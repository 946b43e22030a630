/** The programs that a bake runs. */
import { spawnSync } from "node:child_process";
import { SAMPLE_RATE, type Signal } from "./synth/signal.ts";

const VERSION_FLAGS = { ffmpeg: "-version", "espeak-ng": "--version" };
export type Program = keyof typeof VERSION_FLAGS;

/** How ffmpeg is told of a Signal's bytes. */
export const RAW_FORMAT = ["-f", "f32le", "-ar", `${SAMPLE_RATE}`, "-ac", "1"];

export function requirePrograms(programs: Program[]): void {
  const missing = programs.filter((program) => spawnSync(program, [VERSION_FLAGS[program]]).error);
  if (missing.length === 0) return;
  const names = missing.join(" ");
  throw new Error(
    `This needs ${missing.join(" and ")}. Run "sudo apt install ${names}" or "brew install ${names}".`,
  );
}

export function run(program: Program, options: string[], input: Uint8Array): Buffer {
  const result = spawnSync(program, options, { input, maxBuffer: 2 ** 28 });
  if (result.status === 0) return result.stdout;
  throw new Error(`${program} failed: ${result.error?.message ?? result.stderr.toString().trim()}`);
}

/** Decodes the bytes of a sound file. */
export function toSignal(file: Uint8Array): Signal {
  const raw = run("ffmpeg", ["-v", "error", "-i", "-", ...RAW_FORMAT, "-"], file);
  return new Float32Array(Uint8Array.from(raw).buffer);
}
