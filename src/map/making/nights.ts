import type { NightFile } from "../schema.ts";
import type { Role } from "./casting.ts";

/** For each behavior, its level at 12 AM and at 5 AM on each of six nights. */
// prettier-ignore
const RAMPS: Record<string, [first: number, last: number][]> = {
  hunter:   [[0, 0], [0, 4], [3, 5],  [5, 7],  [6, 8],   [7, 9]],
  wanderer: [[1, 4], [4, 7], [7, 10], [9, 12], [10, 13], [12, 15]],
  runner:   [[0, 3], [2, 4], [4, 5],  [5, 6],  [5, 7],   [6, 8]],
  prowler:  [[0, 0], [2, 4], [5, 7],  [7, 9],  [9, 11],  [11, 13]],
  tracker:  [[2, 3], [3, 4], [4, 5],  [5, 6],  [6, 7],   [7, 8]],
  sleeper:  [[1, 2], [2, 4], [4, 6],  [6, 8],  [8, 10],  [10, 12]],
  phantom:  [[0, 2], [2, 4], [4, 6],  [6, 8],  [8, 10],  [10, 12]],
};

export function nightsFor(cast: Role[]): NightFile[] {
  return RAMPS.hunter.map((_, night) => {
    const levels = cast.map(({ who }) => {
      const [first, last] = RAMPS[who.behavior][night];
      const hours = [0, 1, 2, 3, 4, 5].map((hour) =>
        Math.round(first + ((last - first) * hour) / 5),
      );
      return [who.id, first === last ? first : hours] as const;
    });
    return { levels: Object.fromEntries(levels) };
  });
}
