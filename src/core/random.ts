import { hashText, scramble } from "./hash.ts";

/** A stream of random numbers (SplitMix32). Its whole state is one integer. */
export class Random {
  state: number;

  /** Streams with the same seed and different names do not affect each other. */
  constructor(seed: number, name: string) {
    this.state = hashText(`${seed}/${name}`);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (scramble(this.state) >>> 0) / 0x1_0000_0000;
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      [result[i], result[other]] = [result[other], result[i]];
    }
    return result;
  }
}
