import { cross, move, scale, unit, type Vector } from "./vector.ts";

/** A position and three perpendicular unit axes. */
export interface Frame {
  x: Vector;
  y: Vector;
  z: Vector;
  origin: Vector;
}

export const ORIGIN: Vector = [0, 0, 0];

/** Turned about X, then Y, then Z, in degrees. Positive X leans the top toward the front. */
export function frameAt(origin: Vector, degrees: Vector = ORIGIN): Frame {
  const [sx, sy, sz] = degrees.map((angle) => Math.sin((angle * Math.PI) / 180));
  const [cx, cy, cz] = degrees.map((angle) => Math.cos((angle * Math.PI) / 180));
  const x: Vector = [cy * cz, cy * sz, -sy];
  const y: Vector = [sx * sy * cz - cx * sz, sx * sy * sz + cx * cz, sx * cy];
  return { x, y, z: cross(x, y), origin };
}

/** The frame whose -Z points along `down`, and whose +Y is as near to `back` as it can be. */
export function frameAlong(origin: Vector, down: Vector, back: Vector): Frame {
  const z = unit(scale(down, -1));
  const x = unit(cross(back, z));
  return { x, y: cross(z, x), z, origin };
}

const directionIn = (frame: Frame, [x, y, z]: Vector): Vector =>
  move(move(scale(frame.x, x), frame.y, y), frame.z, z);

export const pointIn = (frame: Frame, point: Vector): Vector =>
  move(frame.origin, directionIn(frame, point));

export const frameIn = (parent: Frame, child: Frame): Frame => ({
  x: directionIn(parent, child.x),
  y: directionIn(parent, child.y),
  z: directionIn(parent, child.z),
  origin: pointIn(parent, child.origin),
});
