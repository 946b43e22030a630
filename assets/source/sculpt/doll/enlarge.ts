/** Her head is sculpted at a child's proportions, and then made too big for her. */
import { stretched } from "../geometry/combine.ts";
import { scale } from "../geometry/vector.ts";
import type { Part } from "../kit/parts.ts";
import type { Joint } from "../posing/skeleton.ts";
import { HEAD_SCALE as BY } from "./look.ts";

export const enlargedJoint = (joint: Joint): Joint => ({
  ...joint,
  offset: scale(joint.offset, BY),
});

export const enlarged = ({ shape, paint, unseen, ...part }: Part): Part => ({
  ...part,
  shape: stretched(shape, [BY, BY, BY]),
  paint: (x, y, z) => paint(x / BY, y / BY, z / BY),
  unseen: (x, y, z) => unseen?.(x / BY, y / BY, z / BY) ?? false,
  cellSize: part.cellSize * BY,
  largestCell: (part.largestCell ?? Infinity) * BY,
});
