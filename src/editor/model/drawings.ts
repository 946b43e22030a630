/** Tells a drawing on paper from a photo of a room, whose walls and ceiling may be just as white. */

/** A figure stands in the middle, and the paper's edge or the table may show at the very rim. */
const MARGIN = { from: 0.05, to: 0.2 };
const EDGE_STEP = 16;
const MOST_EDGES = 0.1;
const LEAST_PAPER = 0.6;

interface Glance {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  data: ArrayLike<number>;
}

/** For a small copy: it is mostly pale, and blank at both sides. */
export function looksDrawn({ width, height, data }: Glance): boolean {
  let [paper, margin, edges] = [0, 0, 0];
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const at = 4 * (y * width + x);
      const color = [data[at], data[at + 1], data[at + 2]];
      if (Math.min(...color) > 120 && Math.max(...color) - Math.min(...color) < 55) paper++;
      const [across, down] = [Math.min(x, width - x) / width, Math.min(y, height - y) / height];
      if (Math.min(across, down) < MARGIN.from || across > MARGIN.to) continue;
      const steps = [4, 4 * width].map((next) => Math.abs(data[at + 1] - data[at + 1 + next]));
      margin++;
      if (steps[0] + steps[1] > EDGE_STEP) edges++;
    }
  }
  return paper > LEAST_PAPER * width * height && edges < MOST_EDGES * margin;
}
