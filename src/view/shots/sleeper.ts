/** A sleeper sits in its box, and rises out of it as the music runs down. */
import type { Spot } from "../../art/art-types.ts";
import type { Figure, RoomArt } from "../art/map-art.ts";
import { BOX_LID, MUSIC_BOX } from "../paint/props.ts";
import { metersTall } from "./bodies.ts";
import { inRoom, standOn, wholeIn } from "./poses.ts";
import { clipped, type Draw, drawSketch, moved } from "./shot.ts";

const BOX_METERS = { width: 1.35, belowFloor: 0.1 };
/** The top of its head, above the floor. With a full box only that shows. */
const SUNK_METERS = 1.5;
/** With an empty one, it is already climbing out. */
export const RISEN_METERS = 2.45;
/** It moves by jerks, and each one flattens the feed again. */
const STEPS = 10;
/** It is in shadow until it stirs. */
const GAINS = { asleep: 1.1, stirring: 1.5 };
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

export function sleeperInBox(figure: Figure, roomArt: RoomArt, spot: Spot, wound: number): Draw[] {
  const [lid, front] = boxAt(spot, roomArt.wash);
  const gain = wound < STIRS_BELOW_PERCENT ? GAINS.stirring : GAINS.asleep;
  const risen = 1 - Math.ceil((wound / 100) * STEPS) / STEPS;
  const layer = wholeIn({ ...roomArt, low: false }, figure, risen);
  const sunk = metersTall(layer) - SUNK_METERS - (RISEN_METERS - SUNK_METERS) * risen;
  const standing = inRoom(standOn(layer, spot, figure.tint, gain), spot.x, roomArt);
  const body = moved(standing, 0, sunk * spot.pixelsPerMeter);
  return [lid, clipped(body, { ...body, height: front.y + 2 - body.y }), front];
}
