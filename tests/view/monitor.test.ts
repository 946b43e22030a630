import { expect, test } from "vitest";
import type { Sighting } from "../../src/night/player-view.ts";
import { placeFigures } from "../../src/view/shots/placement.ts";
import { clipped, drawPicture, filesOf, mirrored } from "../../src/view/shots/shot.ts";
import { ART, find, PIZZERIA, mapArt, composerFor, seen } from "./fake-art.ts";

const bear = (id: string, more = {}) => ({
  id,
  look: "bear",
  start: "stage",
  behavior: "hunter",
  ...more,
});
const runner = (more = {}) => ({ id: "runner", start: "cove", behavior: "runner", ...more });

function blocked(
  room: string,
  company: Sighting[],
  animatronics = PIZZERIA.animatronics,
  ageMs = 0,
) {
  const dressed = mapArt({ animatronics });
  return placeFigures(dressed, dressed.settings.get(room)!, company, ageMs);
}

test("the company is drawn from the farthest to the nearest", () => {
  const { still } = blocked("dining", seen("freddy", "bonnie", "chica"));
  expect(filesOf(still)).toEqual(["dining", "dining-rabbit", "dining-bear", "dining-chicken"]);
});

test("a second holder of a look is tinted and takes a spare spot, and the rest are counted", () => {
  const { still, unseen } = blocked("dining", seen("a", "b", "c"), [
    bear("a"),
    bear("b"),
    bear("c"),
  ]);
  const [, second, first] = still;
  expect(first).toMatchObject({ x: 100, width: 200, source: { tint: null } });
  expect(second).toMatchObject({ x: 1050, y: 250, width: 100, height: 200 });
  expect(second.source).toMatchObject({ tint: expect.stringMatching(/^#/) });
  expect(unseen).toBe(1);
});

test("a map's own tint is kept, and the first holder without one stays plain", () => {
  const { figures } = mapArt({
    animatronics: [bear("gold", { tint: "#ffd700" }), bear("__proto__")],
  });
  expect([...figures.values()].map(({ tint }) => tint)).toEqual(["#ffd700", null]);
});

test.each([
  [1, [0]],
  [2, [0, 2]],
  [3, [0, 1, 2]],
  [6, [0, 1, 1, 2, 2, 2]],
])("a fox with %i stages shows the cove's pictures %j", (stages, pictures) => {
  const shown = pictures.map((_, stage) =>
    filesOf(blocked("cove", [{ who: "runner", room: "cove", stage }], [runner({ stages })]).still),
  );
  expect(shown).toEqual(pictures.map((picture) => ["cove", `curtain-${picture}`]));
});

test("the cove is shown deserted only if a fox belongs there", () => {
  expect(filesOf(blocked("cove", [], [runner()]).still)).toEqual(["cove", "curtain-3"]);
  expect(filesOf(blocked("cove", [], [bear("a")]).still)).toEqual(["cove"]);
});

test("another runner looms larger at each stage", () => {
  const cast = [runner({ look: "rabbit" })];
  const widths = [0, 1, 2].map(
    (stage) => blocked("cove", [{ who: "runner", room: "cove", stage }], cast).still[1].width,
  );
  expect(widths).toEqual([120, 162, 204]);
});

test("the fox runs down either hall, and elsewhere its layer rushes at the camera", () => {
  const running: Sighting[] = [{ who: "runner", room: "any", running: true }];
  const at = (room: string, ageMs: number) => blocked(room, running, [runner()], ageMs).rushing[0];
  expect(filesOf([at("west-hall", 0), at("west-hall", 1900)])).toEqual(["run-0", "run-5"]);
  expect(at("east-hall", 0)).toMatchObject({ mirrored: true, source: { file: "run-0" } });
  expect(at("dining", 900).width).toBeGreaterThan(at("dining", 0).width * 1.5);
});

test("rooms that share a scene each look different", () => {
  const rooms = PIZZERIA.rooms.map((room: any) => ({ ...room, scene: "arcade", audioOnly: false }));
  const dressed = mapArt({ rooms });
  const plates = [...dressed.settings.keys()].map((camera) =>
    JSON.stringify(composerFor({}, dressed).hold({ monitor: true, camera }, 400)[0].source),
  );
  expect(new Set(plates).size).toBe(11);
});

test.each([["kitchen"], [null]])("the camera %s gives static and no picture", (camera) => {
  const shot = composerFor().hold({ monitor: true, camera, seen: seen("chica") });
  expect(filesOf(shot)).toEqual([]);
  expect(find(shot, "snow")).toBeDefined();
});

test("a room is never shown empty while its visitor's picture loads", () => {
  const { files } = composerFor({}, mapArt(), (file) => file !== "stage-bear");
  expect(files({ monitor: true, seen: seen("freddy") })).toEqual([]);
  expect(files({ monitor: true })).toEqual(["stage"]);
});

test("static bursts on a switch or a move, and clears within 0.3 s", () => {
  const { hold, film } = composerFor();
  hold({ monitor: true }, 2000);
  for (const change of [{ camera: "dining" }, { camera: "dining", seen: seen("bonnie") }]) {
    const snow = film({ monitor: true, ...change }).map((shot) => find(shot, "snow")?.alpha ?? 0);
    expect(snow[0]).toBeGreaterThan(0.5);
    expect(Math.max(...snow.slice(15))).toBe(0);
  }
});

test("without flashes there is no burst", () => {
  const frames = composerFor({ noFlashes: true }).film({ monitor: true });
  expect(frames.some((shot) => find(shot, "snow"))).toBe(false);
});

test("the monitor flips and pans, unless motion is reduced", () => {
  const counts = [false, true].map((lessMotion) => {
    const frames = composerFor({ lessMotion }).film({ monitor: true }, 3000);
    const flipping = frames.filter((shot) => filesOf(shot).includes("office"));
    return [flipping.length, new Set(frames.slice(20).map(([feed]) => feed.part!.x)).size];
  });
  expect(Math.min(...counts[0])).toBeGreaterThan(5);
  expect(counts[1]).toEqual([0, 1]);
});

test("clipping a mirrored picture keeps the part that is on the screen", () => {
  const draw = mirrored(drawPicture(ART.offices.pizzeria.dawn));
  const leftQuarter = clipped(draw, { x: 0, y: 0, width: 320, height: 720 });
  expect(leftQuarter.part).toEqual({ x: 0.75, y: 0, width: 0.25, height: 1 });
});
