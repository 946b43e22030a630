/** The normal quantile for 95% confidence. */
const Z = 1.959964;

export type Interval = [low: number, high: number];

/** Wilson's 95% interval for a rate. Unlike the normal one, it is honest at 0% and 100%. */
export function wilsonInterval(wins: number, runs: number): Interval {
  if (runs === 0) return [0, 1];
  const scale = runs + Z * Z;
  const center = (wins + (Z * Z) / 2) / scale;
  const reach = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / scale;
  return [wins === 0 ? 0 : center - reach, wins === runs ? 1 : center + reach];
}

/** A whole percent that says "0%" and "100%" only when they are exact. */
export function percentLabel(rate: number): string {
  if (rate > 0 && rate < 0.005) return "<1%";
  if (rate < 1 && rate >= 0.995) return ">99%";
  return `${Math.round(rate * 100)}%`;
}

/** "41–50%", rounded outward. */
export function intervalLabel([low, high]: Interval): string {
  return `${Math.floor(low * 100)}–${Math.ceil(high * 100)}%`;
}
