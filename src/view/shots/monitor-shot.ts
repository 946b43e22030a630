/** The monitor: a camera's feed behind worn glass. */
import { placeFigures } from "./placement.ts";
import type { Comfort } from "../comfort.ts";
import { ramp } from "./easing.ts";
import { framed, panRange, PLATE } from "./framing.ts";
import type { Motion } from "./motion.ts";
import { noise } from "./noise.ts";
import type { MapArt } from "../art/map-art.ts";
import {
  clipped,
  type Draw,
  drawBlack,
  drawOverlay,
  drawPlate,
  filesOf,
  FRAME,
  moved,
  scaled,
} from "./shot.ts";
import type { ToolPicture } from "./tool-picture.ts";

const SWEEP_MS = 6500;
const HUM_BAR = { height: 120, everyMs: 9000 };

export { PLATE };

/** `has` tells whether a picture has loaded. Until all of a feed's have, it shows as static. */
export function monitorShot(
  mapArt: MapArt,
  motion: Motion,
  comfort: Comfort,
  has: (file: string) => boolean,
  tools: readonly ToolPicture[],
): Draw[] {
  const { nowMs, raise, burst } = motion;
  const picture = feedPicture(mapArt, motion, comfort, tools);
  const live = picture.length > 0 && filesOf(picture).every(has);
  const screen = live
    ? [
        ...tools.reduce((draws, tool) => tool.signal?.(draws, comfort) ?? draws, picture),
        ...tools.flatMap((tool) => tool.feed?.(comfort) ?? []),
        noise("tape-grain", 1, nowMs, comfort),
        noise("snow", 0.85 * burst, nowMs, comfort),
      ]
    : [drawBlack(), noise("snow", 0.3 + 0.55 * burst, nowMs, comfort)];
  const draws = [...screen, ...humBar(nowMs, comfort), drawOverlay("glass")];
  return raise === 1 ? draws : draws.map((draw) => tilted(draw, raise));
}

/** Empty for a camera that gives no picture. */
function feedPicture(
  mapArt: MapArt,
  { feed: { camera, seen, sinceMs, staring }, nowMs, plan }: Motion,
  comfort: Comfort,
  tools: readonly ToolPicture[],
): Draw[] {
  const roomArt = camera === null ? undefined : mapArt.settings.get(camera);
  if (camera === null || !roomArt) return [];
  const { still, rushing, bodies } = placeFigures(mapArt, roomArt, seen, nowMs - sinceMs, {
    plan,
    staring,
  });
  const draws = tools.reduce(
    (room, tool) => tool.room?.(room, camera) ?? room,
    still.map((draw) => framed(draw, roomArt)),
  );
  if (draws.length === 0) return [];
  const plate = drawPlate({ name: "feed", width: PLATE.width, height: PLATE.height, draws });
  const [least, most] = panRange(
    bodies.flatMap(({ head, chest }) => [head, chest]),
    roomArt,
    plan,
  );
  const pan = Math.round(least + (most - least) * (comfort.lessMotion ? 0.5 : sweep(nowMs)));
  return [plate, ...rushing.map((draw) => framed(draw, roomArt))].map((draw) =>
    clipped(moved(draw, -pan, 0), FRAME),
  );
}

/** From 0 to 1 and back, resting at each end as a camera's motor does. */
function sweep(nowMs: number): number {
  const along = Math.abs(((nowMs / SWEEP_MS + 0.5) % 2) - 1);
  return ramp(along, 0.08, 0.92);
}

/** The pale band that creeps down a tube with bad mains. */
function humBar(nowMs: number, { lessMotion, noFlashes }: Comfort): Draw[] {
  if (lessMotion || noFlashes) return [];
  const { height, everyMs } = HUM_BAR;
  const y = Math.floor(((nowMs % everyMs) / everyMs) * FRAME.height * 1.3) - height;
  return [clipped(drawOverlay("hum-bar", { ...FRAME, y, height }), FRAME)];
}

/** The monitor swings up from the guard's lap, so it is seen low, short and a little narrow. */
function tilted(draw: Draw, raise: number): Draw {
  const upright = Math.sin((raise * Math.PI) / 2);
  const hinge = { x: FRAME.width / 2, y: FRAME.height };
  const leaning = scaled(draw, hinge, 0.82 + 0.18 * raise, 0.35 + 0.65 * upright);
  return moved(leaning, 0, 0.35 * FRAME.height * (1 - upright));
}
