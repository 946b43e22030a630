import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTape } from "../../src/replay/tape.ts";
import { bestOfItsNight } from "../../src/save/scores.ts";
import { memoryStore } from "../../src/save/store.ts";
import {
  amendNote,
  dropUnfinished,
  findUnfinished,
  keepUnfinished,
  listUnfinished,
  markFinished,
  noteOn,
} from "../../src/save/unfinished.ts";

const tape = readTape(readFileSync("tests/fixtures/243f2f8/tapes/unfinished.json"));
const noTrouble = (trouble: string) => expect.fail(trouble);
const idsIn = (store) => listUnfinished(store, noTrouble).map(({ id }) => id);

test("a night left on purpose is listed, but not pressed on the player", () => {
  const store = memoryStore();
  for (const id of [99, 100]) keepUnfinished(store, id, tape);
  amendNote(store, 100, { state: "left" });
  expect(idsIn(store)).toEqual([100, 99]);
  expect(findUnfinished(store, noTrouble)?.id).toBe(99);
});

test("another tab cannot bring back a finished night, but can one that was given up", () => {
  const store = memoryStore();
  markFinished(store, 1);
  dropUnfinished(store, 2);
  for (const id of [1, 2]) {
    amendNote(store, id, { state: "playing" });
    keepUnfinished(store, id, tape);
  }
  expect(idsIn(store)).toEqual([2]);
});

test("notes on past nights do not pile up, and an unfinished night keeps its own", () => {
  const store = memoryStore();
  keepUnfinished(store, 1, tape);
  amendNote(store, 1, { seedDrawn: true });
  for (let id = 2; id < 300; id++) markFinished(store, id);
  expect(store.keys().length).toBeLessThan(110);
  expect([noteOn(store, 1).seedDrawn, noteOn(store, 299).state]).toEqual([true, "finished"]);
});

test("a damaged note costs no night", () => {
  const store = memoryStore();
  keepUnfinished(store, 1, tape);
  store.set("night-note/1", "{");
  expect(findUnfinished(store, noTrouble)).toEqual({ id: 1, tape });
});

test("a night's second score replaces its first only if it is better", () => {
  const first = { table: "a", name: "Me", points: 5, seconds: 5, atMs: 1, marks: [], nightId: 7 };
  const again = (points, nightId?) => ({ ...first, name: "Guard", atMs: 2, points, nightId });
  expect(bestOfItsNight([first], again(4, 7))).toBe(first);
  expect(bestOfItsNight([first], again(6, 7))).toEqual({ ...first, points: 6 });
  expect(bestOfItsNight([first], again(4, 8))).toEqual(again(4, 8));
  expect(bestOfItsNight([again(9)], again(4))).toEqual(again(4));
});
