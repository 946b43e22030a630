/** A shutter stands at the edge of the picture, on the side where the plan has its link. */
import type { ToolArt } from "../../art/art-types.ts";
import type { SealSettings } from "../../tools/seal/seal.ts";
import { litBy } from "../../view/paint/lit.ts";
import { approach } from "../../view/shots/easing.ts";
import { PLATE } from "../../view/shots/framing.ts";
import { Latch } from "../../view/shots/latch.ts";
import {
  brightened,
  clipped,
  type Draw,
  drawPicture,
  finished,
  moved,
} from "../../view/shots/shot.ts";
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";

const LIFT_MS = 600;
/** It judders like the rest of a cheap recording, and each step flattens the feed again. */
const STEPS = 16;
/** The curtain's near edge travels further than its far one, so it is moved in upright strips. */
const STRIP_PIXELS = 8;
/** It stands in the shadowed edge of the lens. */
const EDGE_GAIN = 1.3;

/** At the left edge. `drop` is from 0, rolled up, to 1. */
function shutterAt({ curtain, frame, lamp, travel }: ToolArt["shutter"], drop: number): Draw[] {
  const lift = 1 - Math.ceil(drop * STEPS) / STEPS;
  if (lift === 1) return [drawPicture(frame)];
  const [near, far] = travel;
  const strips = Array.from({ length: curtain.width / STRIP_PIXELS }, (_, strip) => {
    const x = strip * STRIP_PIXELS;
    const rise = Math.round(lift * (near + ((far - near) * x) / curtain.width));
    return clipped(moved(drawPicture(curtain), 0, -rise), {
      ...PLATE,
      x,
      y: 0,
      width: STRIP_PIXELS,
    });
  });
  return [...(lift === 0 ? [drawPicture(curtain)] : strips), drawPicture(frame), drawPicture(lamp)];
}

export function picture({ map, mapArt, motion }: PictureContext): ToolPicture {
  const fallMs = Math.max(1, (map.tools.seal as SealSettings).seconds * 1000);
  const down = new Latch<string[][]>(motion, []);
  const shutters = map.links
    .filter(({ sealable }) => sealable)
    .map(({ from, to }) => ({ ends: [from, to], drop: 0 }));
  const among = (links: string[][], ends: string[]): boolean =>
    links.some((link) => link.every((room) => ends.includes(room)));
  const planX = (id: string): number => map.rooms.find((room) => room.id === id)?.at[0] ?? 0;
  return {
    follow({ sealed = [], sealing }, elapsedMs) {
      down.follow(sealing ? [...sealed, sealing] : sealed, LIFT_MS / 2);
      for (const each of shutters) {
        const falling = among(down.value, each.ends);
        // A resumed night opens with it down.
        if (falling && each.drop === 0 && among(sealed, each.ends)) each.drop = 1;
        each.drop = approach(each.drop, falling ? 1 : 0, elapsedMs / (falling ? fallMs : LIFT_MS));
      }
    },
    room(draws, camera) {
      const { scene, wash = null } = mapArt.settings.get(camera) ?? {};
      const light = wash ?? scene?.light;
      const sides = [false, true].flatMap((right) => {
        const drops = shutters
          .filter(({ ends }) => ends.includes(camera))
          .filter(({ ends }) => ends.some((id) => planX(id) > planX(camera)) === right)
          .map(({ drop }) => drop);
        if (drops.length === 0) return [];
        return shutterAt(mapArt.tools.shutter, Math.max(...drops))
          .map((draw) => brightened(draw, EDGE_GAIN))
          .map((draw) => (light ? finished(draw, litBy(light)) : draw))
          .map((draw) =>
            right ? { ...draw, x: PLATE.width - draw.x - draw.width, mirrored: true } : draw,
          );
      });
      // Behind the figures, so that it never hides one.
      return draws.length === 0 ? draws : draws.toSpliced(1, 0, ...sides);
    },
  };
}
