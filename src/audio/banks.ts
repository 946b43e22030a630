/** Loads the baked files. A bank is one file of sprites, in two formats. */
import { Howl, Howler, type SoundSpriteDefinitions } from "howler";
import sprites from "../../assets/sounds/sprites.json" with { type: "json" };
import type { Recording } from "../art/art-types.ts";
import { exportedUrls, reach } from "../art/exported-game.ts";
import { announceChange, openAudio, reportFailure, reportRecovery } from "./mixer.ts";
import type { SoundName, Sprite } from "./sound-names.ts";

const SPRITES: Record<string, Sprite> = { ...sprites };
const URLS =
  import.meta.env.MODE === "player"
    ? exportedUrls("sounds/", "../../assets/sounds/")
    : import.meta.glob<string>("../../assets/sounds/title.{webm,m4a}", {
        query: "?url",
        import: "default",
        eager: true,
      });
const FORMATS = ["webm", "m4a"];
/** One dropped request is tried again before anyone is told. */
const SECOND_TRY_MS = 300;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 120_000;

const recordings = new Map<string, Recording>();
const loads = new Map<string, Promise<void>>();
const loaded = new Map<string, Howl>();
/** The banks that failed and are still wanted, each with the wait before its next try. */
const missing = new Map<string, { waitMs: number; timer: ReturnType<typeof setTimeout> }>();

/** By each file's path from this folder. */
export function addAddresses(urls: Record<string, string>): void {
  Object.assign(URLS, urls);
}

export function spriteOf(name: SoundName): Sprite {
  return SPRITES[name];
}

/** Makes a file from outside the bake a bank of one sound, both under this name. */
export function addRecording(name: SoundName, recording: Recording): void {
  recordings.set(name, recording);
  SPRITES[name] = {
    bank: name,
    startMs: 0,
    lengthMs: recording.lengthMs,
    loop: recording.loop ?? false,
  };
}

export function loadedBank(bank: string): Howl | undefined {
  return loaded.get(bank);
}

/** Resolves even on failure. A bank that failed is tried again when asked for, and now and then. */
export function loadBank(bank: string): Promise<void> {
  if (!openAudio()) return Promise.resolve();
  const load = loads.get(bank) ?? loadPatiently(bank);
  loads.set(bank, load);
  return load;
}

export function retryMissingBanks(): void {
  for (const bank of missing.keys()) void loadBank(bank);
}

/** Frees the decoded samples, or gives up on them. */
export function unloadBank(bank: string): void {
  loaded.get(bank)?.unload();
  loaded.delete(bank);
  loads.delete(bank);
  settle(bank);
}

function settle(bank: string): void {
  clearTimeout(missing.get(bank)?.timer);
  missing.delete(bank);
  if (missing.size === 0 && loads.size === loaded.size) reportRecovery("files");
}

async function loadPatiently(bank: string): Promise<void> {
  let howl = await loadAnyFormat(bank);
  if (!howl) {
    await new Promise((resolve) => setTimeout(resolve, SECOND_TRY_MS));
    howl = await loadAnyFormat(bank);
  }
  if (!loads.has(bank) || loaded.has(bank)) return void howl?.unload();
  if (!howl) return retryLater(bank);
  loaded.set(bank, howl);
  settle(bank);
  announceChange();
}

function retryLater(bank: string): void {
  const last = missing.get(bank);
  clearTimeout(last?.timer);
  const waitMs = last ? Math.min(last.waitMs * 2, LAST_RETRY_MS) : FIRST_RETRY_MS;
  missing.set(bank, { waitMs, timer: setTimeout(() => void loadBank(bank), waitMs) });
  loads.delete(bank);
  reportFailure("files");
}

/** Howler alone would stop at the first format, and some Safaris claim WebM but cannot decode it. */
async function loadAnyFormat(bank: string): Promise<Howl | null> {
  const recording = recordings.get(bank);
  for (const format of recording ? [recording.format] : FORMATS) {
    const howl = await loadFile(bank, format).catch(() => null);
    if (howl) return howl;
  }
  return null;
}

async function loadFile(bank: string, format: string): Promise<Howl | null> {
  if (!Howler.codecs(format)) return null;
  const url =
    recordings.get(bank)?.url ?? (await reach(URLS[`../../assets/sounds/${bank}.${format}`]));
  return new Promise((resolve) => {
    const fail = (): Howl => {
      resolve(null);
      howl.unload();
      return howl;
    };
    const howl: Howl = new Howl({
      src: [url],
      format: [format],
      sprite: spritesIn(bank),
      // A voice is turned up only once it has been panned.
      volume: 0,
      onload: () => resolve(howl),
      onloaderror: fail,
    });
    // After a dropped request howler calls `load` again, for HTML5 audio. That would report
    // success, but it cannot be panned and does not pass through the mixer.
    howl.load = fail;
  });
}

function spritesIn(bank: string): SoundSpriteDefinitions {
  const definitions: SoundSpriteDefinitions = {};
  for (const [name, sprite] of Object.entries(SPRITES)) {
    if (sprite.bank === bank) definitions[name] = [sprite.startMs, sprite.lengthMs, sprite.loop];
  }
  return definitions;
}
