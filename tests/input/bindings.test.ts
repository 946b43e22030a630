import { expect, test } from "vitest";
import { ACTION_NAMES, ACTIONS } from "../../src/input/actions.ts";
import {
  actionOfKey,
  conflicts,
  keysOf,
  objectionTo,
  rebind,
  resetKeys,
  unbind,
} from "../../src/input/bindings.ts";
import "../../src/tool-ui/actions.ts";

test("no default key conflicts with another", () => {
  const clashes = ACTION_NAMES.flatMap((action) =>
    ACTIONS[action].keys.flatMap((key) => conflicts({}, action, key)),
  );
  expect(clashes).toEqual([]);
});

test("a key can mean one thing at night and another in the arcade", () => {
  expect(actionOfKey({}, "night", "KeyA")).toBe("door-left");
  expect(actionOfKey({}, "arcade", "KeyA")).toBe("maze-left");
});

test("binding a key that is in use takes it from its action", () => {
  expect(conflicts({}, "door-left", "KeyS")).toEqual(["monitor"]);
  const bindings = rebind({}, "door-left", 0, "KeyS");
  expect(actionOfKey(bindings, "night", "KeyS")).toBe("door-left");
  expect(actionOfKey(bindings, "night", "KeyA")).toBeNull();
  expect(keysOf(bindings, "monitor")).toEqual(["Space"]);
});

test("the arrows steer in the arcade whatever is rebound", () => {
  expect(actionOfKey(rebind({}, "left", 0, "KeyJ"), "arcade", "ArrowLeft")).toBe("left");
});

test("every default key yields to a key that the player chose for another action", () => {
  const pairs = ACTION_NAMES.flatMap((chooser) =>
    ACTION_NAMES.flatMap((owner) =>
      ACTIONS[owner].keys
        .filter((key) => !objectionTo(chooser, key) && conflicts({}, chooser, key).includes(owner))
        .map((key) => ({ chooser, owner, key })),
    ),
  );
  expect(pairs.length).toBeGreaterThan(100);
  for (const { chooser, owner, key } of pairs) {
    // As in a save from before the owner existed, which says nothing of it.
    const bindings = { [chooser]: [key] };
    expect(keysOf(bindings, owner)).toEqual(ACTIONS[owner].keys.filter((each) => each !== key));
    for (const context of ACTIONS[chooser].contexts) {
      expect(actionOfKey(bindings, context, key)).toBe(chooser);
    }
  }
});

test("a default key does not yield to a choice made for another game", () => {
  expect(keysOf({ "maze-stop": ["KeyQ"] }, "light-left")).toEqual(["KeyQ"]);
});

test("an action gets its default key back when the taker lets go of it", () => {
  const taken = rebind({}, "left", 0, "KeyA");
  expect(keysOf(taken, "door-left")).toEqual([]);
  expect(keysOf(rebind(taken, "left", 0, "KeyJ"), "door-left")).toEqual(["KeyA"]);
});

test("an action that loses its only chosen key falls back on its default", () => {
  const bindings = rebind({ "door-left": ["KeyJ"] }, "left", 0, "KeyJ");
  expect(keysOf(bindings, "door-left")).toEqual(["KeyA"]);
});

test.each([
  ["now", rebind({}, "left", 0, "KeyA")],
  ["by an older game", { left: ["KeyA"], "door-left": [], "maze-left": [] }],
])("a reset gives back a key that was taken %s, and leaves other choices", (_, taken) => {
  const others = { pause: ["KeyO"], "light-left": [] };
  expect(resetKeys({ ...taken, ...others }, ["left", "maze-left"])).toEqual(others);
});

test("a key can be cleared, and stays so", () => {
  const one = unbind({}, "monitor", 0);
  expect(keysOf(one, "monitor")).toEqual(["KeyS"]);
  expect(unbind(one, "monitor", 1)).toBe(one);
  expect(actionOfKey(unbind(one, "monitor", 0), "night", "KeyS")).toBeNull();
});

test.each([
  ["maze-stop", "ArrowUp", /steers up/],
  ["left", "ArrowRight", /steers right/],
  ["mute", "Enter", /menus/],
  ["full-screen", "Space", /menus/],
  ["door-left", "ControlLeft", /browser/],
] as const)("%s cannot be %s, where it would be ignored", (action, code, cause) => {
  expect(objectionTo(action, code)).toMatch(cause);
});

test("keys that would work are allowed, and so is every default", () => {
  expect(objectionTo("door-left", "ArrowLeft")).toBeNull();
  expect(objectionTo("monitor", "Enter")).toBeNull();
  for (const action of ACTION_NAMES) {
    for (const key of ACTIONS[action].keys) expect(objectionTo(action, key)).toBeNull();
  }
});
