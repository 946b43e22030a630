/** The timing of a jumpscare. The camera is at the origin and looks along +Y. */
import { jitter } from "../geometry/noise.ts";
import { along, lerp, mix, move, type Curve, type Vector } from "../geometry/vector.ts";
import type { Hand, Stance } from "../posing/stance.ts";

export interface Lunge {
  /** The path of the point between the eyes. */
  path: Curve;
  /** The lean, tilt and turn of the head along that path. */
  head: Curve;
  /** Degrees of the jaw at its widest. */
  gape: number;
  /** For the left hand and then the right: how it sets out and how it ends. */
  hands: [[Hand, Hand], [Hand, Hand]];
  /** Loose joints, which swing this far against each shake of the head. */
  swinging: Record<string, Vector>;
}

/** Each frame's share of the path and of the gape, and its shake: rush, bite, scream, engulf. */
const BEATS: Vector[] = [
  [0, 0.35, 0],
  [0.2, 0.55, 0],
  [0.43, 0.8, 0.2],
  [0.66, 0.95, -0.3],
  [0.84, 0.55, 0.3],
  [0.87, 0.2, -0.2],
  [0.8, 0.6, 0.7],
  [0.82, 0.92, -1],
  [0.86, 1, 0.9],
  [0.88, 0.9, -0.8],
  [0.91, 1, 0.8],
  [0.94, 0.96, -0.6],
  [0.97, 1.04, 0.4],
  [1, 1.1, 0],
];

export function between([from, to]: [Hand, Hand], share: number, twitch: number): Hand {
  return {
    from: "face",
    at: move(mix(from.at, to.at, share), [0.01, 0, 0.02], twitch),
    elbow: mix(from.elbow, to.elbow, share),
    fingers: mix(from.fingers, to.fingers, share),
    palm: mix(from.palm, to.palm, share),
    curl: lerp(from.curl, to.curl, share) + 5 * twitch,
  };
}

export function lungeFrames({ path, head, gape, hands, swinging }: Lunge): Stance[] {
  return BEATS.map(([share, open, shake], frame) => {
    const swings = Object.entries(swinging).map(([joint, swing]) => [
      joint,
      move([0, 0, 0], swing, shake),
    ]);
    // The body trails behind the head, and straightens as it arrives.
    const trail = 1 - share;
    const sideways = path[0][0];
    return {
      face: move(along(path, share), [0.022, 0, 0.014 * jitter(frame)], shake),
      hips: [24, -25 * sideways * trail, 0],
      chest: [lerp(30, 38, share), -30 * sideways * trail - 3 * shake, -25 * sideways * trail],
      neck: [46, 5 * shake, 0],
      head: move(along(head, share), [4 * jitter(frame, 1), 12, 6], shake),
      hands: [between(hands[0], share ** 2, shake), between(hands[1], share ** 2, -shake)],
      turns: { ...Object.fromEntries(swings), jaw: [gape * open, -4 * shake, 0] },
    };
  });
}
