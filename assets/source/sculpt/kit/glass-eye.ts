/** An eye made to pass for a person's, with a streaked iris. */
import { fractal } from "../geometry/noise.ts";
import { length, mix, scale, smoothstep, type Vector } from "../geometry/vector.ts";
import { eyeball, type Eye } from "./face.ts";
import { SOOT, type Paint } from "./paint.ts";
import type { Part } from "./parts.ts";

export interface GlassEye extends Eye {
  white: Vector;
  iris: Vector;
  /** The black center's share of the ball's radius. The iris takes half. */
  aperture: number;
}

export function glassEye(joint: "eyeLeft" | "eyeRight", eye: GlassEye): Part[] {
  const [ball, ...lights] = eyeball(joint, eye);
  const paint: Paint = (x, y, z) => {
    const out = Math.max(length(x, 0, z) / eye.radius, 0.01);
    if (out > 0.46) return ball.paint(x, y, z);
    const streak = 1 + 1.1 * fractal(x / out, out * 0.004, z / out, eye.radius * 0.2);
    const lit = smoothstep(0, 0.04, out - eye.aperture) * smoothstep(0.45, 0.34, out);
    return mix(SOOT, scale(eye.iris, Math.max(streak, 0.1)), lit);
  };
  return [{ ...ball, paint, cellSize: 0.0007 }, ...lights];
}
