/** Feet. Each is cut flat at `build.ankle` below its joint, so that it rests on the floor. */
import { blend, cable, intersect, union } from "../geometry/combine.ts";
import { ORIGIN } from "../geometry/frame.ts";
import { above, below, box, capsule, ellipsoid, sphere } from "../geometry/shapes.ts";
import { mix, move, type Vector } from "../geometry/vector.ts";
import { sided, type Build, type Side } from "../posing/skeleton.ts";
import { suitPanel, tear } from "./costume.ts";
import { hinge, piston } from "./hardware.ts";
import type { Paint } from "./paint.ts";
import { enamel, steel, type Part } from "./parts.ts";

const TOES = [-1, 0, 1];

/** A three-toed plush paw, `width` by `length` meters, on a steel sole. */
export function paw(build: Build, side: Side, coat: Paint, [width, length]: number[]): Part[] {
  const ankle = sided("ankle", side);
  const floor = -build.ankle;
  const toeY = 0.13 - length;
  const plush = blend(
    0.025,
    ellipsoid([0, 0.09 - length * 0.42, floor + 0.02], [width / 2, length * 0.45, 0.085]),
    ...TOES.map((toe) =>
      ellipsoid([toe * width * 0.31, toeY, floor + 0.025], [width * 0.17, 0.065, 0.045]),
    ),
  );
  const claws = TOES.map((toe) => {
    const root: Vector = [toe * width * 0.32, toeY - 0.035, floor + 0.035];
    return cable(
      [root, move(root, [0, -0.07, 0.01]), move(root, [toe * 0.012, -0.09, -0.031])],
      0.016,
      0.004,
      4,
    );
  });
  const sole = box(
    [0, 0.07 - length * 0.4, floor + 0.012],
    [width * 0.3, length * 0.38, 0.012],
    0.004,
  );
  return [
    suitPanel(ankle, plush, {
      coat,
      // The fur hangs the rest of the way.
      openings: [sphere([0, 0, 0.02], 0.055), below(floor + 0.014)],
      tears: [tear([side * width * 0.3, -length * 0.3, floor + 0.07], 0.035)],
      pile: 0.005,
    }),
    steel(ankle, union(hinge(0.04, 0.045), capsule(ORIGIN, [0, 0, floor + 0.03], 0.025), sole)),
    enamel(ankle, union(...claws)),
  ];
}

/** Three spread, knuckled toes and a spur, on a strut that slopes `ahead` meters from the ankle. */
export function talons(build: Build, side: Side, ahead: number, look: Partial<Part> = {}): Part[] {
  const ankle = sided("ankle", side);
  const floor = -build.ankle;
  const ball: Vector = [0, -ahead, floor + 0.03];
  const spreads: Vector[] = [
    [-0.1, -0.14, 0],
    [0, -0.19, 0],
    [0.1, -0.14, 0],
    [0, 0.09, 0],
  ];
  const toes = spreads.map((spread) => {
    const tip = move(ball, spread);
    const knuckle = move(mix(ball, tip, 0.55), [0, 0, 0.018]);
    return union(
      capsule(ball, knuckle, 0.022, 0.017),
      sphere(knuckle, 0.026),
      capsule(knuckle, tip, 0.018),
      sphere(tip, 0.024),
    );
  });
  const claws = spreads.map((spread) => {
    const out = (share: number, rise: number): Vector =>
      move(move(ball, spread, share), [0, 0, rise]);
    return cable([out(1, 0), out(1.35, 0.02), out(1.45, -0.028)], 0.017, 0.004, 4);
  });
  const foot = union(piston(ORIGIN, ball, 0.034), sphere(ball, 0.042), ...toes);
  return [
    steel(ankle, intersect(foot, above(floor)), look),
    steel(ankle, intersect(union(hinge(0.042, 0.045), ...claws), above(floor))),
  ];
}
