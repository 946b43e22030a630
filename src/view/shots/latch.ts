/** Parts of the picture that follow the view, as fast as the flash budget lets them. */
import { approach } from "./easing.ts";
import type { Motion } from "./motion.ts";

/** Holds a plain value, and takes a new one once its swing has been booked. */
export class Latch<Value> {
  value: Value;
  private readonly motion: Motion;

  constructor(motion: Motion, value: Value) {
    this.motion = motion;
    this.value = value;
  }

  follow(wanted: Value, swingMs: number): void {
    if (JSON.stringify(wanted) === JSON.stringify(this.value)) return;
    if (this.motion.bookChange([swingMs])) this.value = wanted;
  }
}

/** Something that comes and goes. A resumed night opens with it where it was. */
export class Fader {
  /** From 0, gone, to 1. */
  level = 0;
  private readonly latch: Latch<boolean>;
  private fresh = true;

  constructor(motion: Motion) {
    this.latch = new Latch(motion, false);
  }

  follow(wanted: boolean, elapsedMs: number, lengthMs: number): void {
    this.latch.follow(wanted, lengthMs);
    const step = this.fresh || lengthMs === 0 ? 1 : elapsedMs / lengthMs;
    this.level = approach(this.level, this.latch.value ? 1 : 0, step);
    this.fresh = false;
  }
}
