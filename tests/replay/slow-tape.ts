import { Night } from "../../src/night/night.ts";
import { mapFrom } from "../bots/shipped.ts";
import { tapeOf } from "./recordings.ts";

/** Sixteen who move on every tick, on an endless shift that nobody can end. */
const BUSY_MAP = JSON.stringify({
  rules: { drainPerBar: 0 },
  rooms: [{ id: "a" }, { id: "b" }, { id: "office" }],
  links: [{ from: "a", to: "b" }],
  animatronics: Array.from({ length: 16 }, (_, index) => ({
    id: `x${index}`,
    start: "a",
    behavior: "prowler",
    everySeconds: 0.05,
  })),
});

export function busyTape(seconds: number) {
  const night = new Night(mapFrom(BUSY_MAP), { endless: true });
  night.runUntil(seconds * 1000);
  return tapeOf(night, BUSY_MAP, []);
}

/** Under 2 kB, and minutes of work. Its hash is wrong, which shows only at its end. */
export const SLOW_TAPE = { ...busyTape(1), endSeconds: 999_999 };
