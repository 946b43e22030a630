import { beforeAll, expect, test, vi } from "vitest";
import { PHASE_MS } from "../../src/arcade/rules/chase.ts";
import { loadMaze } from "../../src/arcade/rules/maze.ts";
import { PIZZA } from "../../src/arcade/view/art/props.ts";
import { Screen } from "../../src/arcade/view/art/screen.ts";
import { ChaseShow } from "../../src/arcade/view/shows/chase-show.ts";
import { type Comfort, FULL_EFFECTS } from "../../src/view/comfort.ts";

/** It takes any drawing, and keeps none. */
function blankCanvas() {
  const canvas: any = { width: 640, height: 480, getContext: () => pen };
  const pen = new Proxy({ canvas }, { get: (known, name) => known[name] ?? (() => {}) });
  return canvas;
}

beforeAll(() => void vi.stubGlobal("document", { createElement: blankCanvas }));

const CELLS = ["#######", "#P.*#R#", "#######"];

/** Paints a frame every 25 ms, after `pose` has set the scene, and gives what each one showed. */
function film(rows: string[], comfort: Partial<Comfort>, lengthMs: number, pose) {
  const setup = { seed: 1, difficulty: 10, speed: 1, simple: false };
  const show = new ChaseShow(loadMaze(rows.join("\n")).maze!, setup, "");
  const screen = new Screen(blankCanvas(), { ...FULL_EFFECTS, ...comfort });
  vi.spyOn(screen, "walls").mockImplementation(() => {});
  const drawn = vi.spyOn(screen, "sprite");
  show.game.phase = "playing";
  return Array.from({ length: lengthMs / 25 }, (_, frame) => {
    screen.nowMs = frame * 25;
    pose(show.game, screen.nowMs);
    drawn.mockClear();
    show.paint(screen);
    return {
      corner: screen.pixelOf([0, 0]),
      pizza: drawn.mock.calls.find(([sprite]) => sprite === PIZZA)?.[1],
      lastFigure: drawn.mock.lastCall![0],
    };
  });
}

function changesOf(frames, part: "corner" | "pizza" | "lastFigure") {
  const seen = frames.map((frame) => JSON.stringify(frame[part]));
  return seen.filter((each, index) => index > 0 && each !== seen[index - 1]).length;
}

test("a fright ends with two blinks a second, or without flashes in one change of color", () => {
  const fright = (game, ms) => (game.chasers[0].frightMs = 1999 - ms);
  expect(changesOf(film(CELLS, {}, 2000, fright), "lastFigure")).toBe(6);
  expect(changesOf(film(CELLS, { noFlashes: true }, 2000, fright), "lastFigure")).toBe(1);
});

test("with less motion the pizza does not bob, and a caught guard does not spin", () => {
  const caught = (game, ms) => Object.assign(game, { phase: "caught", phaseMs: 500 + ms });
  const changes = (lessMotion: boolean) => {
    const frames = film(CELLS, { lessMotion }, PHASE_MS.caught - 500, caught);
    return [changesOf(frames, "pizza"), changesOf(frames, "lastFigure")];
  };
  expect(Math.min(...changes(false))).toBeGreaterThan(1);
  expect(changes(true)).toEqual([0, 0]);
});

test("with less motion a large maze moves in a few jumps, and does not scroll", () => {
  const corridor = ["#".repeat(120), `#P${".".repeat(117)}#`, "#".repeat(120)];
  const run = (game) => {
    game.guard.steer("right");
    for (let tick = 0; tick < 5; tick++) game.tick();
  };
  const moves = (lessMotion) => changesOf(film(corridor, { lessMotion }, 6000, run), "corner");
  expect(moves(false)).toBeGreaterThan(100);
  expect(moves(true)).toBeGreaterThan(0);
  expect(moves(true)).toBeLessThan(8);
});
