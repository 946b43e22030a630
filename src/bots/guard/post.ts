import { NEVER_MS } from "../../core/time.ts";
import type { Entrance } from "../threats.ts";

/** What a guard fears from one threat at one entrance. */
export class Post {
  readonly entrance: Entrance;
  readonly place: number;
  /** A runner must be met as it arrives. A walker can be sent away while it waits. */
  readonly runs: boolean;
  /** The soonest that it could come in. Never, while there is nothing to fear. */
  fromMs = NEVER_MS;
  /** By when it must have tried. */
  untilMs = NEVER_MS;
  /** `silence` is the fear of a `quiet` one, which may step up at any time. */
  grounds: "sight" | "sound" | "silence" = "sound";

  constructor(entrance: Entrance, place: number, runs: boolean) {
    this.entrance = entrance;
    this.place = place;
    this.runs = runs;
  }

  raise(grounds: Post["grounds"], fromMs: number, untilMs: number): void {
    this.grounds = grounds;
    this.fromMs = fromMs;
    this.untilMs = untilMs;
  }

  drop(): void {
    this.fromMs = this.untilMs = NEVER_MS;
  }
}
