import { expect, test } from "vitest";
import { Leftovers, QUIET_MS, type Wariness, WATCHING_MS } from "../../src/input/leftovers.ts";

/** A menu that opens at time 0, just after these presses. */
function menuAfter(wariness: Wariness, sources: string[], { inPlay = true, agoMs = 100 } = {}) {
  const leftovers = new Leftovers();
  for (const source of sources) leftovers.admits(source, inPlay, -agoMs);
  leftovers.menuOpened(wariness, 0);
  return (source: string, atMs: number) => leftovers.admits(source, false, atMs);
}

test.each(["Space", "Escape", "KeyW", "pad 1"])(
  "%s, tapped on from a game, counts only after a rest",
  (source) => {
    const admits = menuAfter("play", [source]);
    const taps = Array.from({ length: 20 }, (_, tap) => admits(source, tap * 300));
    expect(taps).not.toContain(true);
    expect(admits(source, 19 * 300 + QUIET_MS)).toBe(true);
  },
);

test("any other key counts at once, and ends the wait", () => {
  const admits = menuAfter("all", ["Space", "KeyA"]);
  expect([admits("KeyM", 10), admits("KeyA", 20), admits("Space", 30)]).toEqual([true, true, true]);
});

test("a card that must be read ignores a first Space, but not a letter last used long ago", () => {
  const longAgo = { agoMs: QUIET_MS };
  expect(menuAfter("all", ["KeyS"], longAgo)("Space", 200)).toBe(false);
  expect(menuAfter("all", ["KeyS"], longAgo)("KeyS", 200)).toBe(true);
});

test("a player who has watched the ending can press the card at once", () => {
  expect(menuAfter("all", ["pad 0"], { agoMs: WATCHING_MS })("pad 0", 10)).toBe(true);
});

test("Enter twice goes through two menus, but not through a card that must be read", () => {
  expect(menuAfter("play", ["Enter"], { inPlay: false })("Enter", 100)).toBe(true);
  expect(menuAfter("all", ["Enter"], { inPlay: false })("Enter", 100)).toBe(false);
});

test("the pause key resumes at once", () => {
  expect(menuAfter("none", ["Escape"])("Escape", 10)).toBe(true);
});

test("a game ignores nothing", () => {
  const leftovers = new Leftovers();
  leftovers.menuOpened("all", 0);
  expect(leftovers.admits("Space", true, 10)).toBe(true);
});
