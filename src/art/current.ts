/** The manifest in force, which the picture, the sound, the menus and the editor all read. */
import { computed, signal } from "@preact/signals";
import { BUILT_IN, pictureUrl } from "./built-in.ts";
import {
  entryOf,
  extended,
  type Extension,
  figureNameOf,
  inDecor,
  sceneNameOf,
} from "./manifest.ts";
import type { Decor } from "../core/vocabulary.ts";

/** The open map's own art. A night takes what is here when it loads. */
export const ownArt = signal<Extension>({});

/** The open map's `decor`. */
export const decor = signal<Decor>("pizzeria");

export const manifest = computed(() => extended(inDecor(BUILT_IN, decor.value), ownArt.value));

/** With a room's id, its own scene comes first. */
export function thumbnailUrl(scene: string, id?: string): string | undefined {
  const art = entryOf(manifest.value.scenes, sceneNameOf(manifest.value, { id, scene }));
  const file = art?.thumbnail ?? art?.background?.file;
  return file && pictureUrl(file);
}

/** With an animatronic's id, its own figure comes first. */
export function faceUrl(look: string, id?: string): string | undefined {
  const art = entryOf(manifest.value.figures, figureNameOf(manifest.value, { id, look }));
  const file = art?.face ?? art?.standing?.file;
  return file && pictureUrl(file);
}
