/**
 * These tapes were recorded once and are never recorded again. If one fails, the rules have changed
 * and players' tapes would fail too: undo the change, or see "Changing the rules" in docs/tapes.md.
 */
import { expect, test } from "vitest";
import { BEHAVIOR_NAMES } from "../../src/behaviors/registry.ts";
import { unpackLink } from "../../src/core/link.ts";
import { MAX_TAPE_BYTES, playTape, readTape, writeTape } from "../../src/replay/tape.ts";
import { fixture } from "./recordings.ts";

test.each([
  ["caught.json", { outcome: "caught", seconds: 259.7, caught: { who: "bonnie", door: "left" } }],
  ["survived.json", { outcome: "survived", seconds: 360, power: 36.3979 }],
  ["blackout.json", { outcome: "power-out", seconds: 284.85 }],
  ["endless.json", { outcome: null, seconds: 230, hour: 7 }],
  // Its map has no positions or doors, so it also holds the automatic layout and the defaults.
  ["short-form.json", { outcome: "survived", seconds: 360 }],
])("the golden tape %s plays out as it was recorded", (name, ending) => {
  const tape = readTape(fixture(name));
  expect(playTape(tape).view()).toMatchObject(ending);
  expect(playTape(tape, { live: true }).hash()).toBe(tape.hash);
  expect(JSON.parse(writeTape(tape))).toEqual(JSON.parse(fixture(name).toString()));
});

test("the endless one has each of the nine first behaviors on the move", () => {
  const moved = new Set<string>();
  playTape(readTape(fixture("endless.json")), {
    listener: (event) => event.type === "moved" && moved.add(event.who),
  });
  expect([...moved].sort()).toEqual(BEHAVIOR_NAMES.slice(0, 9).sort());
});

test("a saved link opens", () => {
  const text = unpackLink(fixture("caught-link.txt").toString(), MAX_TAPE_BYTES);
  expect(readTape(text)).toEqual(readTape(fixture("caught.json")));
});
