/** The blow that broke her face, as seen from the front: shards round the right eye. */
import { fractal, jitter } from "../geometry/noise.ts";
import type { Shape } from "../geometry/shapes.ts";
import { length, series } from "../geometry/vector.ts";

const STRUCK_X = -0.05;
const STRUCK_Z = 0.092;

/** Each shard is whatever lies nearest to one of these. */
const SHARDS = [0.014, 0.054, 0.125].flatMap((reach, round) =>
  series(7, (_, index) => {
    const angle = ((index + 0.5 * round + 0.3 * jitter(index, round)) * 2 * Math.PI) / 7;
    const out = reach * (1 + 0.25 * jitter(index, round, 1));
    return {
      x: STRUCK_X + out * Math.cos(angle),
      z: STRUCK_Z + out * Math.sin(angle),
      lost: round === 0 || (round === 1 && index === 2),
    };
  }),
);

/** From a point to each shard, with the lines between them made to wander. */
function distances(x: number, z: number): number[] {
  const u = x + 0.004 * fractal(x, 0, z, 0.016);
  const w = z + 0.004 * fractal(x, 1, z, 0.016);
  return SHARDS.map((shard) => length(u - shard.x, w - shard.z, 0));
}

/** A cutter for the shards that have fallen out. */
export const missingPiece: Shape = (x, y, z) => {
  const away = length(x - STRUCK_X, z - STRUCK_Z, 0);
  if (away > 0.15) return away - 0.12;
  let [lost, kept] = [1, 1];
  distances(x, z).forEach((gap, index) => {
    if (SHARDS[index].lost) lost = Math.min(lost, gap);
    else kept = Math.min(kept, gap);
  });
  return Math.max((lost - kept) * 0.5, y + 0.02);
};

/** Meters to the nearest crack. The cracks close up as they run from the blow. */
export const toCrack: Shape = (x, _y, z) => {
  const [nearest, next] = distances(x, z).toSorted((a, b) => a - b);
  return (next - nearest) / 2 + 0.005 * length(x - STRUCK_X, z - STRUCK_Z, 0);
};
