import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importSave } from "../../src/save/import-save.ts";
import { defaultOptions } from "../../src/save/options.ts";
import { ownMazesOf } from "../../src/save/own-mazes.ts";
import { replaceOptions } from "../../src/save/replace-options.ts";
import { SaveSlot } from "../../src/save/save-slot.ts";
import { readSave } from "../../src/save/save.ts";
import { memoryStore } from "../../src/save/store.ts";

const whole = readSave(readFileSync("tests/fixtures/243f2f8/exported-save.json", "utf8"));

function withValue(path: string, value: unknown) {
  const save = structuredClone(whole);
  const keys = path.split(".");
  keys.slice(0, -1).reduce((part, key) => part[key], save)[keys.at(-1)!] = value;
  return save;
}

function stored(text: string, store = memoryStore()) {
  const told: string[] = [];
  store.set("save", text);
  return { slot: new SaveSlot(store, (trouble) => told.push(trouble)), told };
}

test.each([
  ["options.speed", 9, 1],
  ["options.difficulty", "nightmare", "normal"],
  ["options.arcade.difficulty", -1, 5],
  ["options.keys.monitor", [3], undefined],
  ["options.noFlashes", "yes", true],
  ["name", 7, "Guard"],
])("a bad %s is reset and named, and the rest is whole", (path, bad, reset) => {
  const text = JSON.stringify(withValue(path, bad));
  const { slot, told } = stored(text);
  expect(slot.refresh()).toEqual(withValue(path, reset));
  expect(slot.keptAside()).toEqual([text]);
  expect(importSave(Buffer.from(text), (words) => told.push(words))).toEqual(slot.current);
  expect(told).toEqual([expect.stringContaining(path), expect.stringContaining(path)]);
});

test("a bad score in the stored save costs only itself", () => {
  const { slot } = stored(JSON.stringify(withValue("scores.0.points", null)));
  expect(slot.current).toEqual({ ...whole, scores: whole.scores.slice(1) });
});

test("a mended save that cannot be copied aside is played with, and not written over", () => {
  const store = memoryStore();
  const text = JSON.stringify(withValue("options.speed", 9));
  const set = (key, value) => (key === "save" ? store.set(key, value) : expect.fail("full"));
  const { slot } = stored(text, { ...store, set });
  expect(slot.update((save) => save).scores).toHaveLength(whole.scores.length);
  expect(store.get("save")).toBe(text);
});

test("no value in any setting costs a night or a score", () => {
  const paths = (value, at: string): string[] => [
    at,
    ...Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) =>
      paths(inner, `${at}.${key}`),
    ),
  ];
  const anyPath = fc.constantFrom("name", "warned", "lastMap", ...paths(whole.options, "options"));
  fc.assert(
    fc.property(anyPath, fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      const { progress, scores } = stored(JSON.stringify(withValue(path, value))).slot.current;
      expect([progress, scores]).toEqual([whole.progress, whole.scores]);
    }),
  );
});

test("a reset or an import leaves on the comfort settings that are in force", () => {
  const had = { ...defaultOptions(), noFlashes: true, lessMotion: null, gentleScares: false };
  const inForce = { noFlashes: true, lessMotion: true, gentleScares: false };
  const off = { ...defaultOptions(), noFlashes: false, lessMotion: false, gentleScares: true };
  expect(replaceOptions(had, off, inForce)).toEqual({ ...had, gentleScares: true });
  expect(replaceOptions(had, defaultOptions(), inForce)).toEqual({ ...had, gentleScares: null });
});

test("a reset or an import keeps the player's mazes", () => {
  const inForce = { noFlashes: false, lessMotion: false, gentleScares: false };
  const mazesAfter = (next) => ownMazesOf(replaceOptions(whole.options, next, inForce).arcade);
  const [mine, theirs] = [whole.options.arcade.ownMaze, { name: "b.txt", text: "P." }];
  expect(mazesAfter(defaultOptions())).toEqual([mine]);
  expect(mazesAfter(whole.options)).toEqual([mine]);
  expect(mazesAfter(withValue("options.arcade.ownMaze", theirs).options)).toEqual([theirs, mine]);
});
