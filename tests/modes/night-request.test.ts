import { expect, test } from "vitest";
import { type Mode, retryOf } from "../../src/modes/night-request.ts";
import type { Tape } from "../../src/replay/tape.ts";
import { pizzeria } from "../pizzeria.ts";

function retryOfResumed(mode: Mode) {
  const place = { id: "pizzeria", text: "", map: pizzeria };
  const setup = { night: 3, seed: 7, difficulty: "hard" } as const;
  return retryOf({ place, mode, setup, resume: {} as Tape, keptAs: 1 });
}

test("a resumed night starts over on today's difficulty, and keeps only a seed that was chosen", () => {
  expect(retryOfResumed("campaign").setup).toEqual({ night: 3 });
  expect(retryOfResumed("nightly").setup).toEqual({ night: 3, seed: 7 });
  expect(Object.keys(retryOfResumed("custom"))).toEqual(["place", "mode", "setup"]);
});
