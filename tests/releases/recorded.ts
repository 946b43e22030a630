/** What release 243f2f8 stored, as plain files. It imports nothing of the game. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const pathOf = (name: string) =>
  fileURLToPath(new URL(`../fixtures/243f2f8/${name}`, import.meta.url));

export const bytesOf = (name: string) => readFileSync(pathOf(name));

export const textOf = (name: string) => bytesOf(name).toString();

export const jsonOf = (name: string) => JSON.parse(textOf(name));

export interface Ending {
  outcome: string | null;
  who: string | null;
  door: string | null;
  seconds: number;
  power: number;
  hash: string;
}

/** How the release played each file of `tapes/`. */
export const ENDINGS: Record<string, Ending> = jsonOf("endings.json");

/** The browser's `localStorage`, with its keys in full. */
export const STORAGE: Record<string, string> = jsonOf("storage.json");

/** The fragment of an address, from its `#` on. */
export const linkOf = (kind: "map" | "tape") => textOf(`links/${kind}.txt`).trim();
