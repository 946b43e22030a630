/** A jumpscare posed frame by frame, for a look that does not rush and bite as the others do. */
import type { Vector } from "../geometry/vector.ts";
import type { Hand, Stance } from "../posing/stance.ts";
import { between } from "./lunge.ts";

/**
 * The point between the eyes, from a camera that looks along +Y; the head's lean, tilt and turn;
 * the jaw's degrees; and how far the hands have closed, from 0 to 1.
 */
export type Key = [face: Vector, head: Vector, jaw: number, grip: number];

export interface Keyed {
  keys: Key[];
  /** For the left hand and then the right: open, and closed. */
  hands: [[Hand, Hand], [Hand, Hand]];
  /** The spine, and any joints of the look's own. */
  body: (key: Key, frame: number) => Pick<Stance, "hips" | "chest" | "neck"> & Partial<Stance>;
}

export function keyedFrames({ keys, hands, body }: Keyed): Stance[] {
  return keys.map((key, frame) => {
    const [face, head, jaw, grip] = key;
    const twitch = frame % 2 ? 0.6 : -0.6;
    const rest = body(key, frame);
    return {
      face,
      head,
      hands: [between(hands[0], grip, twitch), between(hands[1], grip, -twitch)],
      ...rest,
      turns: { jaw: [jaw, 3 * twitch, 0], ...rest.turns },
    };
  });
}
