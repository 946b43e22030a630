/** A pose as an animator would give it: where the hands and feet are, not how the limbs bend. */
import type { Vector } from "../geometry/vector.ts";

/** In a hand or a foot, +X is away from the spine, so the same one serves either side. */
export interface Hand {
  /**
   * The wrist: in arm's lengths from the shoulder, in meters from the face, or in meters from the
   * floor under the shoulder.
   */
  at: Vector;
  from?: "shoulder" | "face" | "floor";
  /** The directions in which the elbow, the fingers and the palm point. */
  elbow: Vector;
  fingers: Vector;
  palm: Vector;
  /** Degrees at each knuckle. */
  curl: number;
}

export interface Foot {
  /** The sole under the ankle. A foot at height 0 stands flat on the floor. */
  at: Vector;
  toeOut?: number;
  /** Degrees by which the toes point down. */
  pitch?: number;
}

export interface Stance {
  /** Where the point between the eyes is. Without it the hips stand over the origin. */
  face?: Vector;
  /** How far the hips sink from straight legs, when `face` does not place them. */
  crouch?: number;
  /** Degrees of lean, tilt and turn, each measured against the room and not the joint below. */
  hips: Vector;
  chest: Vector;
  neck: Vector;
  head: Vector;
  /** Left, then right. */
  hands: [Hand, Hand];
  /** Without feet the legs trail straight from the hips. */
  feet?: [Foot, Foot];
  /** Degrees for the jaw and for the character's own joints. Positive X opens the jaw. */
  turns: Record<string, Vector>;
}
