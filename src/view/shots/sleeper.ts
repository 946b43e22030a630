/** A sleeper sits in its box, and rises out of it as the music runs down. */
import type { Layer, Spot } from "../../art/art-types.ts";
import type { Figure } from "../art/map-art.ts";
import { BOX_LID, MUSIC_BOX } from "../paint/props.ts";
import { standOn } from "./poses.ts";
import { clipped, type Draw, drawSketch, moved } from "./shot.ts";

const BOX_METERS = { width: 1.35, belowFloor: 0.1 };
/** With a full box, only the top of its head shows. */
const SUNK_METERS = 1.05;
/** With an empty one, it is already climbing out. */
const RISEN_METERS = 0.25;
/** It moves by jerks, and each one flattens the feed again. */
const STEPS = 10;
/** It is in shadow until it stirs. */
const GAINS = { asleep: 0.7, stirring: 1.5 };
const STIRS_BELOW_PERCENT = 50;

/** The lid, and then the front. `wash` is the room's. */
export function boxAt({ x, y, pixelsPerMeter }: Spot, wash: string | null): [Draw, Draw] {
  const width = BOX_METERS.width * pixelsPerMeter;
  const [height, lidHeight] = [MUSIC_BOX, BOX_LID].map(
    (part) => (width * part.height) / part.width,
  );
  const front = {
    x: x - width / 2,
    y: y + BOX_METERS.belowFloor * pixelsPerMeter - height,
    width,
    height,
  };
  const lid = { ...front, y: front.y + 1 - lidHeight, height: lidHeight };
  return [drawSketch(BOX_LID, lid, wash), drawSketch(MUSIC_BOX, front, wash)];
}

export function sleeperInBox(
  figure: Figure,
  layer: Layer,
  spot: Spot,
  wound: number,
  wash: string | null,
): Draw[] {
  const [lid, front] = boxAt(spot, wash);
  const gain = wound < STIRS_BELOW_PERCENT ? GAINS.stirring : GAINS.asleep;
  const sunk = (SUNK_METERS * Math.ceil((wound / 100) * STEPS)) / STEPS - RISEN_METERS;
  const body = moved(standOn(layer, spot, figure.tint, gain), 0, sunk * spot.pixelsPerMeter);
  return [lid, clipped(body, { ...body, height: front.y + 2 - body.y }), front];
}
