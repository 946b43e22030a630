/** A sleeper sits in its box, and rises out of it as the music runs down. */
import type { Spot } from "../../art/art-types.ts";
import type { Figure, RoomArt } from "../art/map-art.ts";
import { metersTall } from "./bodies.ts";
import { inRoom, standOn, wholeIn } from "./poses.ts";
import { clipped, type Draw, moved } from "./shot.ts";

/** The top of its head, above the floor. With a full box only that shows. */
const SUNK_METERS = 1.5;
/** With an empty one, it is already climbing out. */
export const RISEN_METERS = 2.45;
/** It moves by jerks, and each one flattens the feed again. */
const STEPS = 10;
/** It is in shadow until it stirs. */
const GAINS = { asleep: 1.1, stirring: 1.5 };
const STIRS_BELOW_PERCENT = 50;

/** With its crank at rest. */
export function boxAt(spot: Spot, roomArt: RoomArt): Draw[] {
  const { body, cranks } = roomArt.boxArt;
  return [body, { ...cranks[0], spot: body.spot }].map((part) =>
    inRoom(standOn(part, spot, roomArt.wash, 1), spot.x, roomArt),
  );
}

export function sleeperInBox(figure: Figure, roomArt: RoomArt, spot: Spot, wound: number): Draw[] {
  const { body: box, rimY } = roomArt.boxArt;
  const rim = spot.y - ((box.spot.y - rimY) * spot.pixelsPerMeter) / box.spot.pixelsPerMeter;
  const gain = wound < STIRS_BELOW_PERCENT ? GAINS.stirring : GAINS.asleep;
  const risen = 1 - Math.ceil((wound / 100) * STEPS) / STEPS;
  const layer = wholeIn({ ...roomArt, low: false }, figure, risen);
  const sunk = metersTall(layer) - SUNK_METERS - (RISEN_METERS - SUNK_METERS) * risen;
  const standing = inRoom(standOn(layer, spot, figure.tint, gain), spot.x, roomArt);
  const body = moved(standing, 0, sunk * spot.pixelsPerMeter);
  return [...boxAt(spot, roomArt), clipped(body, { ...body, height: rim - body.y })];
}
