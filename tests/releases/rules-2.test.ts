import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playTape, readTape } from "../../src/replay/tape.ts";

const HASHES = {
  pizzeria: "0a889983244665bb",
  warehouse: "b0336ad2d1318af2",
  showboat: "706546d118c00167",
  "clock-tower": "7e447bf30a647c36",
  "ghost-train": "0581a6f62dd311dd",
};

test.each(Object.entries(HASHES))("a night of %s under rules 2 plays as recorded", (name, hash) => {
  const tape = readTape(readFileSync(new URL(`../fixtures/rules-2/${name}.json`, import.meta.url)));
  expect(tape.rulesVersion).toBe(2);
  for (const live of [false, true]) {
    const night = playTape(tape, { live });
    expect([night.outcome, night.hash()]).toEqual(["survived", hash]);
  }
});
