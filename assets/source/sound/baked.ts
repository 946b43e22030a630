/** The files in assets/sounds/. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { CallTimes } from "../../../src/audio/call-script.ts";
import type { Sprite } from "../../../src/audio/sound-names.ts";
import { levelOf, type Level } from "./loudness.ts";
import { SAMPLES_PER_MS, type Format } from "./pack.ts";
import { toSignal } from "./programs.ts";

/** Each is a JSON file of that name. The game reads the first two. */
export interface Manifests {
  sprites: Record<string, Sprite>;
  calls: Record<string, CallTimes>;
  levels: Record<string, Record<Format, Level>>;
  fingerprints: Record<string, string>;
}

export function bakedFile(name: string): string {
  return fileURLToPath(new URL(`../../sounds/${name}`, import.meta.url));
}

/** A missing manifest is an empty one. */
export function readManifests(): Manifests {
  const read = <Name extends keyof Manifests>(name: Name): Manifests[Name] => {
    const file = bakedFile(`${name}.json`);
    try {
      return JSON.parse(existsSync(file) ? readFileSync(file, "utf8") : "{}") as Manifests[Name];
    } catch (cause) {
      throw new Error(`${file} is damaged. Delete it, and bake again.`, { cause });
    }
  };
  return {
    sprites: read("sprites"),
    calls: read("calls"),
    levels: read("levels"),
    fingerprints: read("fingerprints"),
  };
}

/** One entry to a line, so that a diff shows which sounds changed. */
export function writeManifests(manifests: Manifests): void {
  for (const [name, entries] of Object.entries(manifests) as [string, object][]) {
    const lines = Object.entries(entries).map(([key, v]) => `  "${key}": ${JSON.stringify(v)}`);
    writeFileSync(bakedFile(`${name}.json`), `{\n${lines.join(",\n")}\n}\n`);
  }
}

/** Measures a bank's sounds as a player gets them: after encoding and decoding. */
export function measure(bank: string, sprites: Manifests["sprites"]): Manifests["levels"] {
  const webm = toSignal(readFileSync(bakedFile(`${bank}.webm`)));
  const m4a = toSignal(readFileSync(bakedFile(`${bank}.m4a`)));
  const levels: Manifests["levels"] = {};
  for (const [name, sprite] of Object.entries(sprites)) {
    if (sprite.bank !== bank) continue;
    const from = sprite.startMs * SAMPLES_PER_MS;
    const to = from + sprite.lengthMs * SAMPLES_PER_MS;
    levels[name] = { webm: levelOf(webm.slice(from, to)), m4a: levelOf(m4a.slice(from, to)) };
  }
  return levels;
}

/** In LU: how much louder the quietest scream is than the loudest other sound. */
export function screamMargin(levels: Manifests["levels"]): number {
  const loudnesses = (screams: boolean): number[] =>
    Object.entries(levels)
      .filter(([name]) => name.startsWith("scream-") === screams)
      .flatMap(([, { webm, m4a }]) => [webm.lufs, m4a.lufs]);
  return Math.min(...loudnesses(true)) - Math.max(...loudnesses(false));
}
