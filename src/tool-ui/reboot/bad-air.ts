/** The view with no air: doubled, blurred, swimming and dim. */
import type { Comfort } from "../../view/comfort.ts";
import { shade } from "../../view/paint/sheet.ts";
import { withoutLens } from "../../view/shots/noise.ts";
import { centerOf, type Draw, drawBlack, drawPlate, drawSketch } from "../../view/shots/shot.ts";
import { faded, FRAME, moved, scaled, type Sketch } from "../../view/shots/shot.ts";

/** The blur is a small plate stretched over the frame, which costs less than the sharp picture. */
const SHRINK = 4;
const SMALL = { x: 0, y: 0, width: FRAME.width / SHRINK, height: FRAME.height / SHRINK };
/** Well inside a button's margin, so that a click still lands. */
const SWIM_PIXELS = 14;
const DOUBLE_PIXELS = 26;

const TUNNEL: Sketch = {
  name: "tunnel",
  ...SMALL,
  paint(pen) {
    const { x, y } = centerOf(SMALL);
    shade(pen, pen.createRadialGradient(x, y, 40, x, y, 190), [
      [0, "rgb(20 0 0 / 0.08)"],
      [0.6, "rgb(26 0 0 / 0.36)"],
      [1, "rgb(14 0 0 / 0.85)"],
    ]);
  },
};

/** `faint` is how far the guard's eyes have closed, from 0 to 1. */
export function airless(
  draws: Draw[],
  nowMs: number,
  faint: number,
  { lessMotion }: Comfort,
): Draw {
  const wave = (periodMs: number): number =>
    lessMotion ? 0 : Math.sin((2 * Math.PI * nowMs) / periodMs);
  const small = withoutLens(draws).map((draw) => scaled(draw, SMALL, 1 / SHRINK));
  const sight = drawPlate({
    name: "small",
    width: SMALL.width,
    height: SMALL.height,
    draws: small,
  });
  const apart = (DOUBLE_PIXELS / SHRINK) * (0.55 + 0.45 * wave(3700));
  const layers = [
    sight,
    faded(moved(sight, apart, (apart / 3) * wave(5300)), 0.45),
    drawSketch(TUNNEL, SMALL),
    { ...drawBlack(0.6 * faint), ...SMALL },
  ];
  const haze = drawPlate({ name: "haze", width: SMALL.width, height: SMALL.height, draws: layers });
  if (lessMotion) return { ...haze, ...FRAME };
  const swollen = scaled(
    { ...haze, ...FRAME },
    centerOf(FRAME),
    1.04 + 0.012 * wave(4300),
    1.05 - 0.015 * wave(3100),
  );
  return moved(swollen, SWIM_PIXELS * wave(5900), (SWIM_PIXELS / 2) * wave(4700));
}
