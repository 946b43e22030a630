import { HOURS_IN_NIGHT, MAX_LEVEL } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";

/** A night builds toward morning. */
const HOUR_WEIGHTS = [0.8, 0.8, 0.95, 1.05, 1.2, 1.2];

/** Nobody falls so far behind the others that it would hardly move. */
const LEAST_WEIGHT = 0.25;

/** Each animatronic's share of the danger, as the map's author gave it. */
function weightsOf(map: GameMap): number[] {
  const totals = map.animatronics.map((_, who) =>
    map.nights.flatMap(({ levels }) => levels[who]).reduce((a, b) => a + b, 0),
  );
  const most = Math.max(...totals);
  return totals.map((total) => (most === 0 ? 1 : Math.max(LEAST_WEIGHT, total / most)));
}

/**
 * Every table of levels that tuning may choose, in order. Rung 0 has everyone at level 0, each rung
 * adds one level to one animatronic in one hour, and the top has everyone at 20. That makes the
 * search one-dimensional, with steps fine enough to land on a win rate.
 */
export class Ladder {
  readonly top: number;
  private readonly size: number;
  private readonly steps: { who: number; hour: number }[];

  constructor(map: GameMap) {
    const steps = weightsOf(map).flatMap((weight, who) =>
      HOUR_WEIGHTS.flatMap((hourWeight, hour) =>
        Array.from({ length: MAX_LEVEL }, (_, level) => {
          return { who, hour, height: (level + 0.5) / (weight * hourWeight) };
        }),
      ),
    );
    // On a tie the later hour goes first, so that no level falls during a night.
    this.steps = steps.sort((a, b) => a.height - b.height || b.hour - a.hour);
    this.size = map.animatronics.length;
    this.top = steps.length;
  }

  /** For each animatronic in file order, its six levels. */
  levelsAt(rung: number): number[][] {
    const levels = Array.from({ length: this.size }, () => Array<number>(HOURS_IN_NIGHT).fill(0));
    for (const { who, hour } of this.steps.slice(0, rung)) levels[who][hour]++;
    return levels;
  }
}
