/** In a scene full of paint and pattern, a figure is seen at a glance only against the dark. */
import type { SceneArt } from "../../art/art-types.ts";
import { shade } from "../paint/sheet.ts";
import type { Body } from "./bodies.ts";
import { boundsOf, centerOf, type Draw, drawSketch, faded, type Sketch } from "./shot.ts";

/** In widths of the head, and in heights of the head and chest. */
const REACH = { across: 6, down: 3.6 };

const POOL: Sketch = {
  name: "gloom",
  width: 128,
  height: 128,
  paint(pen) {
    shade(pen, pen.createRadialGradient(64, 64, 0, 64, 64, 64), [
      [0, "rgb(0 0 0 / 1)"],
      [0.4, "rgb(0 0 0 / 0.9)"],
      [0.75, "rgb(0 0 0 / 0.3)"],
      [1, "rgb(0 0 0 / 0)"],
    ]);
  },
};

/** A lair has no bulk and one who stares has no distance, and neither needs any. */
export function gloomBehind(bodies: Body[], { gloom }: SceneArt): Draw[] {
  if (!gloom) return [];
  return bodies
    .filter(({ bulk, nearness }) => bulk.length > 0 && Number.isFinite(nearness))
    .map(({ head, chest }) => {
      const upper = boundsOf([head, chest]);
      const [width, height] = [head.width * REACH.across, upper.height * REACH.down];
      const { x, y } = centerOf(upper);
      const rect = { x: x - width / 2, y: y - height * 0.45, width, height };
      return faded(drawSketch(POOL, rect), gloom);
    });
}
