/** Loads the baked files. A bank is one file of sprites, in two formats. */
import { Howl, Howler, type SoundSpriteDefinitions } from "howler";
import sprites from "../../assets/sounds/sprites.json";
import type { Recording } from "../art/art-types.ts";
import { announceChange, openAudio, reportFailure } from "./mixer.ts";
import type { SoundName, Sprite } from "./sound-names.ts";

const SPRITES: Record<string, Sprite> = { ...sprites };
const URLS = import.meta.glob<string>("../../assets/sounds/*.{webm,m4a}", {
  query: "?url",
  import: "default",
  eager: true,
});
const FORMATS = ["webm", "m4a"];

const recordings = new Map<string, Recording>();
const loads = new Map<string, Promise<void>>();
const loaded = new Map<string, Howl>();

export function spriteOf(name: SoundName): Sprite {
  return SPRITES[name];
}

/** Makes a file from outside the bake a bank of one sound, both under this name. */
export function addRecording(name: SoundName, recording: Recording): void {
  recordings.set(name, recording);
  SPRITES[name] = { bank: name, startMs: 0, lengthMs: recording.lengthMs, loop: false };
}

export function loadedBank(bank: string): Howl | undefined {
  return loaded.get(bank);
}

/** Resolves even on failure. Asking again for a bank that failed tries again. */
export function loadBank(bank: string): Promise<void> {
  if (!openAudio()) return Promise.resolve();
  const load = loads.get(bank) ?? loadAnyFormat(bank);
  loads.set(bank, load);
  return load;
}

/** Frees the decoded samples. */
export function unloadBank(bank: string): void {
  const howl = loaded.get(bank);
  if (!howl) return;
  loaded.delete(bank);
  loads.delete(bank);
  howl.unload();
}

/** Howler alone would stop at the first format, and some Safaris claim WebM but cannot decode it. */
async function loadAnyFormat(bank: string): Promise<void> {
  const recording = recordings.get(bank);
  for (const format of recording ? [recording.format] : FORMATS) {
    const howl = await loadFile(bank, format).catch(() => null);
    if (!howl) continue;
    loaded.set(bank, howl);
    announceChange();
    return;
  }
  loads.delete(bank);
  reportFailure();
}

function loadFile(bank: string, format: string): Promise<Howl | null> {
  return new Promise((resolve) => {
    if (!Howler.codecs(format)) return resolve(null);
    const howl: Howl = new Howl({
      src: [recordings.get(bank)?.url ?? URLS[`../../assets/sounds/${bank}.${format}`]],
      format: [format],
      sprite: spritesIn(bank),
      // A voice is turned up only once it has been panned.
      volume: 0,
      onload: () => resolve(howl),
      onloaderror: () => {
        resolve(null);
        howl.unload();
      },
    });
  });
}

function spritesIn(bank: string): SoundSpriteDefinitions {
  const definitions: SoundSpriteDefinitions = {};
  for (const [name, sprite] of Object.entries(SPRITES)) {
    if (sprite.bank === bank) definitions[name] = [sprite.startMs, sprite.lengthMs, sprite.loop];
  }
  return definitions;
}
