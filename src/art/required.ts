/** Looks up art that a night cannot do without. A gap stops only the maps that would show it. */
import { DOORS } from "../core/vocabulary.ts";
import type { FigureArt, OfficeArt, SceneArt } from "./art-types.ts";
import { entryOf, type Manifest } from "./manifest.ts";

export class MissingArtError extends Error {
  override name = "MissingArtError";
}

const OFFICE_PARTS = ["background", "vent", "fan", "blackout", "blackoutFace", "dawn"] as const;
const DOORWAY_PARTS = ["lit", "slab", "doorButton", "lightButton"] as const;

export function requireScene({ scenes }: Manifest, name: string): SceneArt {
  const scene = whole(`the scene "${name}"`, entryOf(scenes, name), ["background", "spares"]);
  for (const [figure, lair] of Object.entries(scene.lairs ?? {})) {
    whole(`the lair of "${figure}" in the scene "${name}"`, lair, ["stages", "gone"]);
  }
  for (const [figure, run] of Object.entries(scene.runs ?? {})) {
    whole(`the run of "${figure}" in the scene "${name}"`, run, ["frames"]);
  }
  return scene;
}

export function requireFigure({ figures }: Manifest, name: string): FigureArt {
  return whole(`the figure "${name}"`, entryOf(figures, name), ["standing", "jumpscare"]);
}

export function requireOffice({ offices }: Manifest, name: string): OfficeArt {
  const office = whole(`the office "${name}"`, entryOf(offices, name), OFFICE_PARTS);
  for (const door of DOORS) {
    whole(`the ${door} doorway of the office "${name}"`, office.doorways?.[door], DOORWAY_PARTS);
  }
  return office;
}

/** The types promise each part, but a bake that is under way has not made them all. */
function whole<Art>(what: string, art: Art | undefined, parts: readonly (keyof Art)[]): Art {
  if (!art) throw new MissingArtError(`There is no art for ${what}.`);
  const gaps = parts.filter((part) => isEmpty(art[part]));
  if (gaps.length > 0) throw new MissingArtError(`The art for ${what} lacks: ${gaps.join(", ")}.`);
  return art;
}

function isEmpty(part: unknown): boolean {
  return !part || (Array.isArray(part) && part.length === 0);
}
