import { expect, test } from "vitest";
import { ACTION_NAMES, ACTIONS } from "../../src/input/actions.ts";
import { actionOfKey, conflicts, keysOf, rebind } from "../../src/input/bindings.ts";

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
