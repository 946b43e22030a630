import type { Vector } from "../geometry/vector.ts";

/** 1 is a character's left, which is +X; -1 is its right. */
export type Side = 1 | -1;
export const SIDES: Side[] = [1, -1];

export const sided = (joint: string, side: Side): string => joint + (side > 0 ? "Left" : "Right");

/** How far the hip sockets lie below the `hips` joint. */
export const HIP_DROP = 0.09;

/** A character's proportions, in meters. Every limb hangs down -Z from its joint. */
export interface Build {
  /** From the sole up. */
  ankle: number;
  shin: number;
  thigh: number;
  /** From the spine out to a hip socket. */
  hipWidth: number;
  /** From `hips` up to `chest`, from there to `neck`, and from there to `head`. */
  waist: number;
  chest: number;
  neck: number;
  /** The left shoulder, from `chest`. */
  shoulder: Vector;
  upperArm: number;
  forearm: number;
  /** Scales the length of the fingers. */
  fingers: number;
  /** The left eye, from `head`. */
  eye: Vector;
}

/** A joint that turns on its parent: a jaw, an ear, a hat, a knuckle. */
export interface Joint {
  name: string;
  parent: string;
  offset: Vector;
  /** Degrees about X, Y and Z, before a stance turns it. */
  rest?: Vector;
  /** The share of its parent's lean and tilt that its weight undoes: at 1 it hangs straight down. */
  slack?: number;
}

export function faceJoints({ eye: [x, y, z] }: Build): Joint[] {
  return [
    { name: "jaw", parent: "head", offset: [0, 0.03, -0.03] },
    { name: "face", parent: "head", offset: [0, y, z] },
    { name: "eyeLeft", parent: "head", offset: [x, y, z] },
    { name: "eyeRight", parent: "head", offset: [-x, y, z] },
  ];
}
