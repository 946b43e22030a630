/** Loads a night's banks, and keeps the night fair while some are still on the way. */
import type { GameMap } from "../building/game-map.ts";
import { loadBank, loadedBank, spriteOf } from "./banks.ts";
import { reportFailure } from "./mixer.ts";
import { firstBanks, laterBanks } from "./needs.ts";
import "./night-files.ts";
import { loadOwnNightSounds, ownIfLoaded } from "./own-sounds.ts";
import type { Sound } from "./sound-names.ts";

/** After this the night goes on without them. A file is still used if it arrives. */
export const PATIENCE_MS = 15_000;

/** All from the office's bank. A look's sounds are listed without the look. */
const STAND_INS: Record<string, Sound | undefined> = {
  footsteps: { name: "tread" },
  laugh: { name: "tread" },
  running: { name: "tread", rate: 1.7 },
  bang: { name: "door-shut", rate: 1.4 },
  retreat: { name: "tread", rate: 0.65 },
  scream: { name: "sting", rate: 0.8 },
  gentle: { name: "static", rate: 0.6 },
  unwinding: { name: "sting", rate: 0.6 },
  whisper: { name: "sting", rate: 1.7 },
  leap: { name: "sting" },
  "gentle-leap": { name: "static" },
  "power-down": { name: "door-shut", rate: 0.5 },
  failure: { name: "static", rate: 0.6 },
  "flash-click": { name: "camera" },
  "mask-on": { name: "monitor-down" },
  "mask-off": { name: "monitor-down" },
};

/** Resolves even on failure, and at the latest when patience runs out. */
export function awaitBanks(banks: string[]): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      reportFailure();
      resolve();
    }, PATIENCE_MS);
    void Promise.all(banks.map(loadBank)).then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** What a playable office needs. */
export function loadNightSounds(map: GameMap): Promise<void> {
  return awaitBanks(firstBanks(map));
}

/** The rest, in the background. */
export async function loadLateSounds(map: GameMap): Promise<void> {
  void loadOwnNightSounds();
  for (const group of laterBanks(map)) await Promise.all(group.map(loadBank));
}

export function hasArrived(sound: Sound): boolean {
  return loadedBank(spriteOf(ownIfLoaded(sound).name).bank) !== undefined;
}

/** The map's own, else the built-in one, else a stand-in from the same side and as loud. */
export function playable(sound: Sound): Sound {
  if (hasArrived(sound)) return ownIfLoaded(sound);
  const standIn = STAND_INS[sound.name] ?? STAND_INS[sound.name.split("-")[0]];
  return standIn ? { ...sound, rate: 1, ...standIn } : sound;
}
