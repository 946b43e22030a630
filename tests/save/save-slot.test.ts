import { expect, test } from "vitest";
import { Night } from "../../src/night/night.ts";
import { makeTape } from "../../src/replay/tape.ts";
import { withAchievements } from "../../src/save/progress.ts";
import { CANNOT_SAVE, SaveSlot } from "../../src/save/save-slot.ts";
import { memoryStore } from "../../src/save/store.ts";
import { findUnfinished, keepUnfinished } from "../../src/save/unfinished.ts";
import { pizzeria, pizzeriaText } from "../pizzeria.ts";

const win = (map) => (save) => ({
  ...save,
  progress: withAchievements(save.progress, { map, won: [1] }),
});
const mapsWon = (slot) => slot.refresh().progress.map(({ map }) => map);
const refuse = () => {
  throw new Error("refused");
};

function open(store) {
  const told: string[] = [];
  return Object.assign(new SaveSlot(store, (trouble) => told.push(trouble)), { told });
}

test("two tabs keep each other's progress", () => {
  const store = memoryStore();
  const [first, second] = [open(store), open(store)];
  first.update(win("a"));
  second.update(win("__proto__"));
  first.update(win("c"));
  expect(mapsWon(open(store))).toEqual(["a", "__proto__", "c"]);
});

test.each([
  ['{"format": "until-six-save", "ver', /damaged/],
  ['{"format": "until-six-save", "version": 99}', /newer version/],
])("an unreadable save is kept aside and reported", (text, cause) => {
  const store = memoryStore();
  store.set("save", text);
  const slot = open(store);
  slot.update(win("a"));
  expect(slot.told).toEqual([expect.stringMatching(cause)]);
  expect(slot.keptAside()).toEqual([text]);
  expect(mapsWon(open(store))).toEqual(["a"]);
});

test("an unreadable save that cannot be copied aside is never written over", () => {
  const store = memoryStore();
  store.set("save", "broken");
  const slot = open({
    ...store,
    set: (key, text) => (key === "save" ? store.set(key, text) : refuse()),
  });
  expect(slot.update(win("a")).progress).toHaveLength(1);
  expect(store.get("save")).toBe("broken");
});

test("with storage refused, the game says so once and remembers for the visit", () => {
  const slot = open({ get: refuse, set: refuse, remove: refuse, keys: refuse });
  slot.update(win("a"));
  slot.update(win("b"));
  expect(mapsWon(slot)).toEqual(["a", "b"]);
  expect(slot.told).toEqual([CANNOT_SAVE]);
});

test("what a full store refused is saved once there is room", () => {
  const store = memoryStore();
  let full = false;
  const slot = open({ ...store, set: (key, text) => (full ? refuse() : store.set(key, text)) });
  slot.update(win("a"));
  full = true;
  slot.update(win("b"));
  full = false;
  slot.update(win("c"));
  expect(mapsWon(open(store)).sort()).toEqual(["a", "b", "c"]);
});

test("the latest unfinished night is offered, and a damaged one is kept aside", () => {
  const store = memoryStore();
  const night = new Night(pizzeria);
  night.runUntil(20_000);
  const options = { speed: 1, xray: false };
  const tape = makeTape(night, {
    mapId: "pizzeria",
    mapText: pizzeriaText,
    mode: "campaign",
    options,
    commands: [],
  });
  keepUnfinished(store, 100, tape);
  keepUnfinished(store, 200, tape);
  store.set("unfinished/300", "{");
  const told: string[] = [];
  expect(findUnfinished(store, (trouble) => told.push(trouble))).toEqual({ id: 200, tape });
  expect(told).toEqual([expect.stringMatching(/kept aside/)]);
  expect(open(store).keptAside()).toEqual(["{"]);
});
