/** One measured number. A figure with a bound fails the run when it is outside it. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
}
