/** What every head shares: eyes, the steel skull behind the mask, and the filth on it. */
import { carve, intersect, mirrored, onFront, placed, union } from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { fractal } from "../geometry/noise.ts";
import {
  above,
  box,
  capsule,
  cylinder,
  ellipsoid,
  ring,
  sphere,
  type Shape,
} from "../geometry/shapes.ts";
import { length, lerp, mix, series, smoothstep, type Vector } from "../geometry/vector.ts";
import { piston } from "./hardware.ts";
import { dribbled, OLD_SAUCE, patched, plain, SOOT, stained, type Paint } from "./paint.ts";
import { darkness, glow, MASK_CELL, steel, wet, type Part } from "./parts.ts";

export interface Eye {
  radius: number;
  pupil: Vector;
  /** Without it the whole ball is wet black. */
  white?: Vector;
  /** A faint ring of light around the pupil, in meters. */
  irisRadius?: number;
}

function eyeballPaint({ white, radius }: Eye): Paint {
  if (!white) return plain(SOOT);
  const yellowed = stained(white, [0.16, 0.05, 0.02], 0.25, 0.012);
  return (x, y, z) => {
    const fromAxis = Math.max(length(x, 0, z) / radius, 0.01);
    const vein = smoothstep(
      0.09,
      0,
      Math.abs(fractal(x / fromAxis, fromAxis * 0.012, z / fromAxis, 0.011)),
    );
    const bloodshot = mix(yellowed(x, y, z), [0.16, 0.008, 0.005], vein * fromAxis);
    return mix(SOOT, bloodshot, smoothstep(0.4, 0.5, fromAxis));
  };
}

export function eyeball(joint: "eyeLeft" | "eyeRight", eye: Eye): Part[] {
  const { radius, irisRadius } = eye;
  const front: Vector = [0, 0.001 - radius, 0];
  const light = { cellSize: 0.0006, paint: plain(eye.pupil) };
  const parts = [
    wet(joint, sphere(ORIGIN, radius), { cellSize: 0.001, paint: eyeballPaint(eye) }),
    glow(joint, sphere(front, 0.0028), { ...light, only: "close" }),
    // From across a room, a pupil of its true size would fall between two pixels, and the brow
    // would hide it from a camera on the ceiling.
    glow(joint, sphere([0, -0.012 - radius, 0], 0.0052), { ...light, only: "room" }),
  ];
  if (!irisRadius) return parts;
  const depth = Math.sqrt(radius ** 2 - irisRadius ** 2);
  const iris: Shape = (x, y, z) => length(length(x, 0, z) - irisRadius, y + depth, 0) - 0.001;
  const paint: Paint = (x, y, z) =>
    mix(ORIGIN, eye.pupil, 0.03 * smoothstep(-0.5, 0.4, fractal(x, y, z, 0.004)));
  return [...parts, glow(joint, iris, { cellSize: 0.0006, paint, only: "close" })];
}

/** A slotted, riveted dome of the given radii, with orbits around the left `eye` and its twin. */
export function steelSkull(radii: Vector, eye: Vector, orbitRadius: number): Part[] {
  const [width, depth, height] = radii;
  const [eyeX, eyeY, eyeZ] = eye;
  const dome = ellipsoid([0, 0, eyeZ], radii);
  const slots = series(4, (t) =>
    box([width * 0.95, -0.04, eyeZ - 0.06 * t], [0.03, 0.03, 0.004], 0.002),
  );
  const orbit = cylinder([eyeX, -0.05, eyeZ], [eyeX, -0.3, eyeZ], orbitRadius);
  const plateGap = box([width * 0.6, 0, eyeZ + 0.1], [0.002, 0.3, 0.1], 0.001);
  const rivets = series(5, (t) => {
    const angle = lerp(0.5, 2.4, t);
    const reach = orbitRadius + 0.016;
    const at = onFront(dome, eyeX + reach * Math.cos(angle), eyeZ + reach * Math.sin(angle));
    return sphere(at, 0.006);
  });
  const plated = carve(0.003, intersect(dome, above(0.03)), orbit, plateGap, ...slots);
  const jawRam = piston([width * 0.82, -0.06, 0.06], [width * 0.72, -0.03, -0.13], 0.011);
  const voiceBox = union(
    ...series(4, (t) => ring([0, 0, 0.012 * (1 - t)], lerp(0.008, 0.048, t), 0.0035)),
  );
  return [
    steel("head", placed(voiceBox, frameAt([0, -0.042, -0.075], [90, 0, 0])), {
      cellSize: MASK_CELL,
    }),
    steel("head", mirrored(union(plated, jawRam, ...rivets)), { cellSize: MASK_CELL }),
    darkness(
      "head",
      union(
        ellipsoid([0, 0, eyeZ - 0.01], [width * 0.88, depth * 0.75, height * 0.82]),
        mirrored(
          ellipsoid([eyeX * 0.92, eyeY + 0.043, eyeZ], [orbitRadius * 0.9, 0.028, orbitRadius]),
        ),
        ellipsoid([0, 0.02, -0.05], [width * 0.68, 0.06, 0.14]),
      ),
      { cellSize: 0.005 },
    ),
  ];
}

/** Soot around the sockets, oil run down from them, and something dried along the lip. */
export function weeping(coat: Paint, eye: Vector, sockets: Shape, mouth: Shape): Paint {
  const [x, y, z] = eye;
  const tracks = mirrored(
    capsule([x + 0.006, y - 0.03, z - 0.03], [x + 0.016, y - 0.04, -0.02], 0.024),
  );
  const lip: Shape = (u, v, w) => mouth(u, v, w) + 0.015 * fractal(u, v, w * 0.3, 0.02);
  const fed = patched(coat, plain(OLD_SAUCE), lip, 0.022);
  return patched(dribbled(fed, SOOT, tracks), plain(SOOT), sockets, 0.013);
}

/** Sockets cut off `clearance` meters above the pupils by a brow that falls toward the nose. */
export function scowling(sockets: Shape, [eyeX, , eyeZ]: Vector, clearance: number): Shape {
  return intersect(
    sockets,
    (x, _y, z) => (z - eyeZ - clearance - 0.6 * (Math.abs(x) - eyeX)) * 0.85,
  );
}

/** A cutter for all of a mask below its upper lip. It leaves the back of the head whole. */
export function belowLip(lipHeight: (x: number) => number): Shape {
  return (x, y, z) => (z - lipHeight(x) + 0.6 * Math.max(y, 0)) * 0.75;
}

/** A cutter for all of a lower jaw above its lip, which climbs toward the hinge. */
export function aboveLip(height: number): Shape {
  return (_x, y, z) => (height + 0.35 * Math.max(y + 0.12, 0) - z) * 0.9;
}
