/** The office's drawn buttons, in its own wide coordinates. */
import type { Door } from "../../core/vocabulary.ts";
import type { Rect } from "../../art/art-types.ts";
import type { MapArt } from "../art/map-art.ts";
import { centerOf } from "./shot.ts";

export interface Button {
  door: Door;
  kind: "door" | "light";
}

/** Wide enough for a thumb on a phone, where the frame is half its size. */
const MARGIN_PIXELS = 36;

export function buttonRect({ office, fitted }: MapArt, { door, kind }: Button): Rect | null {
  return fitted[kind].includes(door) ? office.doorways[door][`${kind}Button`] : null;
}

/** Where margins overlap, the nearer button wins. */
export function buttonNear(mapArt: MapArt, x: number, y: number): Button | null {
  let nearest: Button | null = null;
  let least = Infinity;
  for (const door of mapArt.doors) {
    for (const kind of ["door", "light"] as const) {
      const rect = buttonRect(mapArt, { door, kind });
      if (!rect) continue;
      const center = centerOf(rect);
      const [across, down] = [Math.abs(x - center.x), Math.abs(y - center.y)];
      const outside = Math.max(across - rect.width / 2, down - rect.height / 2);
      const distance = Math.hypot(across, down);
      if (outside > MARGIN_PIXELS || distance >= least) continue;
      nearest = { door, kind };
      least = distance;
    }
  }
  return nearest;
}
