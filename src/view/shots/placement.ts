/** Who stands where in a watched room, in the scene's own coordinates. */
import { clamp } from "../../core/clamp.ts";
import type { Look } from "../../core/vocabulary.ts";
import type { Sighting } from "../../night/player-view.ts";
import type { Layer, Spot } from "../art/art-types.ts";
import type { Figure, MapArt, RoomArt } from "../art/map-art.ts";
import { type Draw, drawPicture, mirrored, moved, scaled } from "./shot.ts";

export interface Placement {
  /** The background and all who stand still, back to front. */
  still: Draw[];
  /** Runners, in front of everything. */
  rushing: Draw[];
  /** How many had no spot left. */
  unseen: number;
}

const RUN_FRAME_MS = 150;
const RUSH_MS = 1100;
const HEAD_METERS = 1.9;
const GONE = 3;
/** Lifts a figure off its background, by about what the grain and the scan lines take away. */
const FIGURE_GAIN = 1.2;

/** `ageMs` is how long this company has been on the screen. */
export function placeFigures(
  mapArt: MapArt,
  roomArt: RoomArt,
  seen: Sighting[],
  ageMs: number,
): Placement {
  const { background, layers, spares } = mapArt.art.rooms.scenes[roomArt.scene];
  const freeSpots = [...spares];
  const placed = new Set<Look>();
  const standing: { draw: Draw; nearness: number }[] = [];
  const rushing: Draw[] = [];
  let unseen = 0;
  for (const { who, stage, running } of seen) {
    const figure = mapArt.figures.get(who);
    if (!figure || (figure === roomArt.resident && !running)) continue;
    if (running) {
      rushing.push(rush(mapArt, roomArt, figure, ageMs));
      continue;
    }
    const layer = layers[figure.look];
    const spot = placed.has(figure.look) ? freeSpots.shift() : layer.spot;
    placed.add(figure.look);
    if (spot) {
      const size = 1 + 0.7 * progressOf(figure, stage ?? 0);
      const draw = closer(standOn(layer, spot, figure), spot, size);
      standing.push({ draw, nearness: spot.pixelsPerMeter * size });
    } else unseen++;
  }
  standing.sort((a, b) => a.nearness - b.nearness);
  const still = [drawPicture(background, roomArt.wash), ...curtain(mapArt, roomArt, seen)];
  return { still: [...still, ...standing.map(({ draw }) => draw)], rushing, unseen };
}

/** From 0 at a runner's first stage to 1 at its last. */
function progressOf({ stages }: Figure, stage: number): number {
  return clamp(stage / Math.max(1, (stages ?? 1) - 1));
}

function curtain({ art }: MapArt, { resident, wash }: RoomArt, seen: Sighting[]): Draw[] {
  if (!resident) return [];
  const { coveStages } = art.rooms;
  const stage = seen.find(({ who }) => who === resident.id)?.stage;
  if (stage === undefined) return [drawPicture(coveStages[GONE], wash)];
  if (stage === 0) return [drawPicture(coveStages[0], wash)];
  return [
    drawPicture(coveStages[progressOf(resident, stage) > 0.5 ? 2 : 1], resident.tint ?? wash),
  ];
}

function standOn(layer: Layer, spot: Spot, { tint }: Figure): Draw {
  const size = spot.pixelsPerMeter / layer.spot.pixelsPerMeter;
  const resized = scaled(drawPicture(layer, tint, FIGURE_GAIN), layer.spot, size);
  return moved(resized, spot.x - layer.spot.x, spot.y - layer.spot.y);
}

/** A camera hangs at about head height, so whoever nears it grows downward from the head. */
function closer(draw: Draw, spot: Spot, size: number): Draw {
  return scaled(draw, { x: spot.x, y: spot.y - HEAD_METERS * spot.pixelsPerMeter }, size);
}

function rush({ art }: MapArt, { scene }: RoomArt, figure: Figure, ageMs: number): Draw {
  const { run, scenes } = art.rooms;
  if (figure.look === "fox" && (scene === "hall-left" || scene === "hall-right")) {
    const frame = run[Math.min(Math.floor(ageMs / RUN_FRAME_MS), run.length - 1)];
    const draw = drawPicture(frame, figure.tint);
    return scene === "hall-right" ? mirrored(draw) : draw;
  }
  const layer = scenes[scene].layers[figure.look];
  const along = clamp(ageMs / RUSH_MS);
  const stride = Math.abs(Math.sin(along * Math.PI * 3)) * 0.08 * layer.spot.pixelsPerMeter;
  const draw = moved(drawPicture(layer, figure.tint, FIGURE_GAIN), 0, stride);
  return closer(draw, layer.spot, 1 / (1 - 0.6 * along));
}
