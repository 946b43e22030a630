/** The casual bot's win rates on the first night and on the last. Between them it is straight. */
export type Curve = readonly [first: number, last: number];

const FULL_CURVE: Curve = [0.97, 0.45];
const FLATTEST_CURVE: Curve = [0.8, 0.65];

/** How far from its aim a night may land. */
export const TOLERANCE = 0.12;

/** The least fall from the first night to the last that counts as a rising difficulty. */
export const LEAST_FALL = 0.1;

/** The full curve, or a flatter one for a map whose levels cannot span it. */
export function curveWithin(easiest: number, hardest: number): Curve {
  return [
    Math.min(FULL_CURVE[0], Math.max(FLATTEST_CURVE[0], easiest)),
    Math.max(FULL_CURVE[1], Math.min(FLATTEST_CURVE[1], hardest)),
  ];
}

/** A map's only night aims at the middle. */
export function aimFor([first, last]: Curve, night: number, nights: number): number {
  return first + (last - first) * (nights === 1 ? 0.5 : (night - 1) / (nights - 1));
}
