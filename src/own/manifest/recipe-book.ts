import type { Picture, Rect } from "../../art/art-types.ts";
import type { Manifest } from "../../art/manifest.ts";
import type { GameMap } from "../../building/game-map.ts";
import { inFull, type Named } from "../../building/own-art.ts";
import type { Recipe } from "../recipe.ts";

/** What the manifest's entries for a map's own files are cut from. Nothing here reads a file. */
export interface RecipeBook {
  map: GameMap;
  builtIn: Manifest;
  bad: ReadonlySet<string>;
  /** Null until the office's photo has been measured. */
  officeWidth: number | null;
  /** The `file` under which this will be made. */
  nameOf(recipe: Recipe): string;
}

export function pictureOf(
  recipes: RecipeBook,
  recipe: Recipe,
  { x, y, width, height }: Rect,
): Picture {
  return { file: recipes.nameOf(recipe), x, y, width, height };
}

/** Undefined for a field that is left out, or whose file is bad. */
export function usable<More>(
  { bad }: RecipeBook,
  named: Named<More> | undefined,
): (Partial<More> & { file: string }) | undefined {
  const full = named === undefined ? undefined : inFull(named);
  return full && !bad.has(full.file) ? full : undefined;
}
