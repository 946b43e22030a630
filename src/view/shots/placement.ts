/** Who stands where in a watched room, in the scene's own coordinates. */
import { clamp } from "../../core/clamp.ts";
import type { Sighting } from "../../night/player-view.ts";
import type { SceneArt, Spot } from "../../art/art-types.ts";
import { entryOf } from "../../art/manifest.ts";
import type { Figure, MapArt, RoomArt } from "../art/map-art.ts";
import { staringPhantom } from "./phantom.ts";
import { HEAD_METERS, layerIn, standOn } from "./poses.ts";
import { type Draw, drawPicture, mirrored, moved, scaled } from "./shot.ts";
import { boxAt, sleeperInBox } from "./sleeper.ts";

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
/** Any nearer, and the frame would cut off most of a box. */
const LOWEST_BOX_Y = 680;
/** Lifts a figure off its background, by about what the grain and the scan lines take away. */
const FIGURE_GAIN = 1.2;

/** `ageMs` is how long this company has been on the screen. */
export function placeFigures(
  mapArt: MapArt,
  roomArt: RoomArt,
  seen: Sighting[],
  ageMs: number,
): Placement {
  const { scene, resident, wash } = roomArt;
  const freeSpots = [...scene.spares];
  const placed = new Set<string>();
  const standing: { draw: Draw; nearness: number }[] = [];
  const rushing: Draw[] = [];
  let unseen = 0;
  const phantoms: Draw[] = [];
  const takeSpot = (figure: Figure): Spot | undefined => {
    const own = placed.has(figure.name) ? undefined : entryOf(scene.layers, figure.name);
    placed.add(figure.name);
    return own?.spot ?? freeSpots.shift();
  };
  // A box keeps its place whoever comes, and stays behind when its sleeper has left it.
  const sleepers = [...mapArt.figures.values()].filter(({ kind }) => kind === "sleeper");
  for (const figure of sleepers) {
    const wound = seen.find(({ who }) => who === figure.id)?.wound;
    if (wound === undefined && !roomArt.boxes.includes(figure)) continue;
    const cropped = (entryOf(scene.layers, figure.name)?.spot.y ?? 0) > LOWEST_BOX_Y;
    const spot = (cropped ? freeSpots.shift() : undefined) ?? takeSpot(figure);
    if (spot) {
      const draws =
        wound === undefined
          ? boxAt(spot, wash)
          : sleeperInBox(figure, layerIn(scene, figure, 1 - wound / 100), spot, wound, wash);
      standing.push(...draws.map((draw) => ({ draw, nearness: spot.pixelsPerMeter })));
    } else if (wound !== undefined) unseen++;
  }
  for (const { who, stage, running, wound, phantom } of seen) {
    const figure = mapArt.figures.get(who);
    if (!figure || wound !== undefined || (figure === resident?.figure && !running)) continue;
    if (phantom) {
      phantoms.push(...staringPhantom(figure));
      continue;
    }
    if (running) {
      rushing.push(rush(scene, figure, ageMs));
      continue;
    }
    const spot = takeSpot(figure);
    if (spot) {
      const progress = stage === undefined ? undefined : progressOf(figure, stage);
      const size = 1 + 0.7 * (progress ?? 0);
      const draw = closer(
        standOn(layerIn(scene, figure, progress), spot, figure.tint, FIGURE_GAIN),
        spot,
        size,
      );
      standing.push({ draw, nearness: spot.pixelsPerMeter * size });
    } else unseen++;
  }
  standing.sort((a, b) => a.nearness - b.nearness);
  const still = [drawPicture(scene.background, wash), ...lairPatch(roomArt, seen)];
  const front = [...(scene.veil ? [drawPicture(scene.veil)] : []), ...phantoms];
  return { still: [...still, ...standing.map(({ draw }) => draw), ...front], rushing, unseen };
}

/** From 0 at a runner's first stage to 1 at its last. */
function progressOf({ stages }: Figure, stage: number): number {
  return clamp(stage / Math.max(1, (stages ?? 1) - 1));
}

function lairPatch({ resident, wash }: RoomArt, seen: Sighting[]): Draw[] {
  if (!resident) return [];
  const { figure, lair } = resident;
  const stage = seen.find(({ who }) => who === figure.id)?.stage;
  if (stage === undefined) return [drawPicture(lair.gone, wash)];
  const shown = Math.ceil(progressOf(figure, stage) * (lair.stages.length - 1));
  return [drawPicture(lair.stages[shown], shown === 0 ? wash : (figure.tint ?? wash))];
}

/** A camera hangs at about head height, so whoever nears it grows downward from the head. */
function closer(draw: Draw, spot: Spot, size: number): Draw {
  return scaled(draw, { x: spot.x, y: spot.y - HEAD_METERS * spot.pixelsPerMeter }, size);
}

/** A scene with no run for this figure makes its still picture grow and bob. */
function rush(scene: SceneArt, figure: Figure, ageMs: number): Draw {
  const run = entryOf(scene.runs, figure.name);
  if (run) {
    const frame = run.frames[Math.min(Math.floor(ageMs / RUN_FRAME_MS), run.frames.length - 1)];
    const draw = drawPicture(frame, figure.tint);
    return run.mirrored ? mirrored(draw) : draw;
  }
  const spot = entryOf(scene.layers, figure.name)?.spot ?? scene.spares[0];
  const along = clamp(ageMs / RUSH_MS);
  const stride = Math.abs(Math.sin(along * Math.PI * 3)) * 0.08 * spot.pixelsPerMeter;
  const draw = standOn(layerIn(scene, figure), spot, figure.tint, FIGURE_GAIN);
  return closer(moved(draw, 0, stride), spot, 1 / (1 - 0.6 * along));
}
