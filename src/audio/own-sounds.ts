/** A map's own sounds. Until one has loaded, or if it never does, the built-in one plays. */
import type { Recording } from "../art/art-types.ts";
import { addRecording, loadBank, loadedBank, unloadBank } from "./banks.ts";
import { announceChange } from "./mixer.ts";
import type { OwnSoundName, Sound } from "./sound-names.ts";

export interface Offer {
  /** The same for as long as the sound is. */
  key: string;
  /** Null if the file is bad. */
  load(): Promise<Recording | null>;
}

let offers: ReadonlyMap<OwnSoundName, Offer> = new Map();
const asked = new Set<OwnSoundName>();

/** In place of all that were offered before. */
export function offerSounds(next: ReadonlyMap<OwnSoundName, Offer>): void {
  for (const name of asked) {
    if (next.get(name)?.key === offers.get(name)?.key) continue;
    asked.delete(name);
    unloadBank(name);
  }
  offers = next;
  announceChange();
}

export function isOffered(name: OwnSoundName): boolean {
  return offers.has(name);
}

export async function loadOwnSound(name: OwnSoundName): Promise<void> {
  const offer = offers.get(name);
  if (!offer || asked.has(name)) return;
  asked.add(name);
  const recording = await offer.load();
  if (!recording || offers.get(name)?.key !== offer.key) return;
  addRecording(name, recording);
  await loadBank(name);
}

/** All but the title's music, one at a time. */
export async function loadOwnNightSounds(): Promise<void> {
  for (const name of offers.keys()) if (name !== "own-music") await loadOwnSound(name);
}

export function ownIfLoaded(sound: Sound): Sound {
  return sound.own && loadedBank(sound.own) ? { ...sound, name: sound.own, rate: 1 } : sound;
}
