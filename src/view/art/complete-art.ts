/** A bake fills the manifests job by job. What it has not reached yet is drawn as nothing. */
import { DOORS, LOOKS, SCENES } from "../../core/vocabulary.ts";
import type { Layer, OfficeArt, Picture, PortraitsArt, ScenesArt } from "./art-types.ts";

export interface Art {
  office: OfficeArt;
  rooms: ScenesArt;
  portraits: Pick<PortraitsArt, "jumpscares">;
}

const NOTHING: Picture = { file: "", x: 0, y: 0, width: 0, height: 0 };
const NOBODY: Layer = { ...NOTHING, spot: { x: 0, y: 0, pixelsPerMeter: 1 } };

const UNBAKED: Art = {
  office: {
    background: NOTHING,
    vent: NOTHING,
    doorways: forEach(DOORS, {
      lit: NOTHING,
      visitors: forEach(LOOKS, NOTHING),
      slab: NOTHING,
      doorButton: NOTHING,
      lightButton: NOTHING,
    }),
    fan: [NOTHING],
    blackout: NOTHING,
    blackoutFace: NOTHING,
    dawn: NOTHING,
  },
  rooms: {
    scenes: forEach(SCENES, {
      background: NOTHING,
      thumbnail: "",
      layers: forEach(LOOKS, NOBODY),
      spares: [],
    }),
    coveStages: [NOTHING, NOTHING, NOTHING, NOTHING],
    run: [NOTHING],
  },
  portraits: { jumpscares: forEach(LOOKS, [NOTHING]) },
};

export function completeArt(manifests: Record<keyof Art, unknown>): Art {
  return fill(manifests, UNBAKED) as Art;
}

function fill(baked: unknown, blank: unknown): unknown {
  if (baked === null || baked === undefined) return blank;
  if (Array.isArray(baked) && Array.isArray(blank)) {
    const length = Math.max(baked.length, blank.length);
    return Array.from({ length }, (_, index) => fill(baked[index], blank[0]));
  }
  if (typeof blank !== "object" || blank === null) return baked;
  const fields = baked as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(blank).map(([key, value]) => [key, fill(fields[key], value)]),
  );
}

function forEach<Key extends string, Value>(
  keys: readonly Key[],
  value: Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;
}
