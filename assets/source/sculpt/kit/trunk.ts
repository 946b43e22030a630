/** The steel frame inside every trunk, and the plush shell around it. */
import { cable, mirrored, union } from "../geometry/combine.ts";
import { above, capsule, cylinder, ellipsoid, sphere, type Shape } from "../geometry/shapes.ts";
import { lerp, move, series, type Vector } from "../geometry/vector.ts";
import { HIP_DROP, type Build } from "../posing/skeleton.ts";
import { suitPanel, tear } from "./costume.ts";
import { piston, vertebrae } from "./hardware.ts";
import type { Paint } from "./paint.ts";
import { darkness, steel, type Part } from "./parts.ts";

/** Ribs `width` meters out from the spine and `depth` in front of it, a neck, a spine and hips. */
export function steelFrame(build: Build, width: number, depth: number): Part[] {
  const [shoulderX, , shoulderZ] = build.shoulder;
  const ribs = series(8, (t) => {
    const z = lerp(0.03, shoulderZ, t);
    const front: Vector = [lerp(0.05, 0.008, Math.min(1, t * 3)), -depth, z - 0.02];
    return union(
      cable([front, [width * 1.1, -depth, z - 0.04], [width, 0, z]], 0.009),
      cable(
        [
          [width, 0, z],
          [width * 0.8, depth * 0.7, z + 0.02],
          [0, depth * 0.5, z + 0.02],
        ],
        0.009,
        0.009,
        4,
      ),
    );
  });
  const cage = union(
    mirrored(union(...ribs)),
    capsule([0, -depth, 0.12], [0, -depth * 0.95, shoulderZ], 0.015),
    cylinder([-shoulderX, 0, shoulderZ], [shoulderX, 0, shoulderZ], 0.026),
    vertebrae([0, 0, -0.02], [0, 0.02, 0.16], 6, 0.045),
  );
  const neck = union(
    vertebrae([0, 0, -0.09], [0, -0.02, build.neck], 10, 0.04),
    mirrored(piston([0.065, -0.03, -0.07], [0.05, -0.04, build.neck], 0.012)),
  );
  const hips = union(
    vertebrae([0, 0, -HIP_DROP], [0, 0, build.waist], 9, 0.048),
    mirrored(
      piston(
        [build.hipWidth * 0.8, -0.03, -HIP_DROP],
        [width * 0.5, -0.04, build.waist + 0.08],
        0.018,
      ),
    ),
    cylinder([-build.hipWidth, 0, -HIP_DROP], [build.hipWidth, 0, -HIP_DROP], 0.035),
  );
  return [
    steel("chest", cage, { cellSize: 0.004 }),
    darkness(
      "chest",
      ellipsoid([0, 0, shoulderZ * 0.66], [width * 0.8, depth * 0.62, shoulderZ * 0.48]),
    ),
    steel("neck", neck),
    steel("hips", hips, { cellSize: 0.004 }),
  ];
}

/** Cutters for the arms and the neck. */
export function chestOpenings(build: Build, armRadius: number): Shape {
  return union(
    mirrored(sphere(move(build.shoulder, [-0.01, 0, -0.02]), armRadius)),
    cylinder([0, -0.01, build.chest - 0.09], [0, -0.01, build.chest + 0.2], 0.08),
  );
}

export function plushPelvis(build: Build, coat: Paint, radii: Vector): Part {
  const legHoles = mirrored(sphere([build.hipWidth + 0.01, -0.01, -0.16], build.hipWidth * 0.75));
  return suitPanel("hips", ellipsoid([0, 0, -0.01], radii), {
    coat,
    openings: [above(0.07), legHoles],
    tears: [tear([-radii[0] * 0.45, -radii[1] * 0.85, 0.05], 0.05)],
  });
}
