/** Rough boxes around a figure on a camera, to tell who hides whom. */
import type { Layer, Rect, Spot } from "../../art/art-types.ts";
import { shareIn } from "./framing.ts";

export interface Body {
  /** A player knows who it is by these two. */
  head: Rect;
  chest: Rect;
  /** What it hides of anyone behind it. */
  bulk: Rect[];
  /** The larger hides the smaller. */
  nearness: number;
}

/** The bake leaves this much around a figure, for its shadow. */
const MARGIN_PIXELS = 44;
const WEIGHTS = { head: 2, chest: 0.6, limbs: 0.3 };
/** A body that costs this much has lost most of a face. */
export const FACE_LOST = 0.6 * WEIGHTS.head + WEIGHTS.chest;

/** From the floor to the top of its hat or its ears, as the camera sees it. */
export function metersTall({ y, spot }: Layer): number {
  return (spot.y - y - MARGIN_PIXELS) / spot.pixelsPerMeter;
}

export function bodyOn({ x, y, pixelsPerMeter }: Spot, tallMeters: number): Body {
  const band = (wide: number, from: number, to: number): Rect => ({
    x: x - (wide * pixelsPerMeter) / 2,
    y: y - (tallMeters - from) * pixelsPerMeter,
    width: wide * pixelsPerMeter,
    height: (to - from) * pixelsPerMeter,
  });
  return {
    head: band(0.5, 0.15, 0.65),
    chest: band(0.36, 0.65, 1),
    bulk: [band(0.5, 0.05, 0.6), band(0.95, 0.6, Math.max(1, tallMeters))],
    nearness: pixelsPerMeter,
  };
}

export function shareBehind(rect: Rect, { bulk }: Body): number {
  return bulk.reduce((sum, part) => sum + shareIn(rect, part), 0);
}

/** 0 for two that stand clear of each other. */
export function clash(one: Body, other: Body): number {
  const [far, near] = one.nearness <= other.nearness ? [one, other] : [other, one];
  const limbs = far.bulk.at(-1);
  return (
    WEIGHTS.head * shareBehind(far.head, near) +
    WEIGHTS.chest * shareBehind(far.chest, near) +
    (limbs ? WEIGHTS.limbs * shareBehind(limbs, near) : 0)
  );
}
