/** A sleeper sits in its box, and rises out of it as the music runs down. */
import type { Layer, Spot } from "../../art/art-types.ts";
import type { Figure } from "../art/map-art.ts";
import { MUSIC_BOX } from "../paint/props.ts";
import { standOn } from "./poses.ts";
import { clipped, type Draw, drawSketch, moved } from "./shot.ts";

const BOX_METERS = { width: 1.4, height: 1.17, belowFloor: 0.1 };
/** With a full box, only the top of its head shows. */
const SUNK_METERS = 0.95;
/** It moves by jerks, and each one flattens the feed again. */
const STEPS = 10;
/** It is in shadow until it stirs. */
const GAINS = { asleep: 0.7, stirring: 1.35 };
const STIRS_BELOW_PERCENT = 50;

export function boxAt({ x, y, pixelsPerMeter }: Spot): Draw {
  const [width, height] = [BOX_METERS.width * pixelsPerMeter, BOX_METERS.height * pixelsPerMeter];
  const top = y + BOX_METERS.belowFloor * pixelsPerMeter - height;
  return drawSketch(MUSIC_BOX, { x: x - width / 2, y: top, width, height });
}

export function sleeperInBox(figure: Figure, layer: Layer, spot: Spot, wound: number): Draw[] {
  const box = boxAt(spot);
  const gain = wound < STIRS_BELOW_PERCENT ? GAINS.stirring : GAINS.asleep;
  const sunk = (SUNK_METERS * Math.ceil((wound / 100) * STEPS)) / STEPS;
  const body = moved(standOn(layer, spot, figure.tint, gain), 0, sunk * spot.pixelsPerMeter);
  return [clipped(body, { ...body, height: box.y + 2 - body.y }), box];
}
