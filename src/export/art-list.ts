/** The site's list of its pictures and sounds, from which the page and its worker keep them offline. */
import type { GameMap } from "../building/game-map.ts";
import { bakedNeeds, namesIn } from "./baked-needs.ts";

/** Beside the site's page. `assets/public/kept-art.js` reads it too. */
export const ART_LIST_FILE = "art.json";

export interface ArtList {
  /** By the names that `BuiltPlayer.baked` has. */
  files: Record<string, { path: string; bytes: number }>;
  /** The names that each shipped map needs, by its id. */
  maps: Record<string, string[]>;
}

/** Every built-in picture and sound that a map can show or play. */
export function artNamesOf(map: GameMap): string[] {
  return namesIn(bakedNeeds(map, new Set()));
}
