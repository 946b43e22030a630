/** Measures the brightness of points on the screen while a player mashes every control. */
import fc from "fast-check";
import { expect, test } from "vitest";
import type { PlayerView } from "../../src/night/player-view.ts";
import type { Draw, Source } from "../../src/view/shots/shot.ts";
import { FRAME_MS, mapArt, composerFor, fullyEquipped, leapAt, seen } from "./fake-art.ts";

/** Far harsher than the real pictures: each lamp is white, and each thing that hides one is black. */
const BRIGHT = /-lit$|-button$|^dining$|^face$|^scare-|^dawn$/;
/** A change of a tenth of full brightness counts, as in WCAG 2.3.1. */
const SWING = 0.1;
const PROBES = [
  [100, 100],
  [100, 650],
  [270, 400],
  [640, 300],
  [1200, 400],
];

function brightnessAt(shot: Draw[], x: number, y: number): number {
  return shot.reduce((below, draw) => {
    const covers =
      x >= draw.x && x < draw.x + draw.width && y >= draw.y && y < draw.y + draw.height;
    const level = !covers ? null : (hazeAt(draw, x, y) ?? levelOf(draw.source));
    return level === null ? below : below + (level - below) * draw.alpha;
  }, 0);
}

/** The tools' plates hold layers that each count. */
function hazeAt({ source, ...rect }: Draw, x: number, y: number): number | null {
  if (!("plate" in source) || ["office", "feed"].includes(source.plate.name)) return null;
  const { draws, width, height } = source.plate;
  return brightnessAt(
    draws,
    ((x - rect.x) * width) / rect.width,
    ((y - rect.y) * height) / rect.height,
  );
}

function levelOf(source: Source): number | null {
  if ("sketch" in source) return null;
  if ("file" in source && ["beam", "dust"].includes(source.file)) return null;
  // The dark office is pierced to let the beam through.
  if ("file" in source && source.finish?.name.startsWith("pierced")) return null;
  if ("file" in source && source.file === "stage" && source.gain > 1) return 1;
  if ("plate" in source) return levelOf(source.plate.draws[0].source);
  if ("overlay" in source) return source.overlay === "snow" ? 0.6 : null;
  return "file" in source && BRIGHT.test(source.file) ? 1 : 0;
}

/** The most reversals of brightness within any one second, at any probe. */
function worstSwings(frames: Draw[][]): number {
  const counts = PROBES.flatMap(([x, y]) => {
    const swingFrames: number[] = [];
    let [peak, direction] = [brightnessAt(frames[0], x, y), 0];
    frames.forEach((shot, frame) => {
      const change = brightnessAt(shot, x, y) - peak;
      if (Math.sign(change) !== direction && Math.abs(change) < SWING) return;
      if (Math.sign(change) !== direction) swingFrames.push(frame);
      [peak, direction] = [peak + change, Math.sign(change)];
    });
    return swingFrames.map(
      (first) =>
        swingFrames.filter((frame) => frame >= first && frame < first + 1000 / FRAME_MS).length,
    );
  });
  return Math.max(0, ...counts);
}

const controls = fc.record({
  shut: fc.subarray(["left", "right"] as const as ("left" | "right")[]),
  light: fc.constantFrom(null, "left" as const, "right" as const),
  monitor: fc.boolean(),
  camera: fc.constantFrom("stage", "dining", "kitchen"),
  seen: fc.constantFrom([], seen("bonnie")),
});

const endings = fc.constantFrom<Partial<PlayerView>>(
  { outcome: "caught", caught: { who: "freddy", door: "left" } },
  { outcome: "power-out" },
  { outcome: "survived" },
  { blackout: "music" },
);

const pizzeria = mapArt();

test("no mashing and no ending makes a point flash more than three times a second", () => {
  const presses = fc.array(fc.tuple(controls, fc.integer({ min: 1, max: 14 })), {
    minLength: 15,
    maxLength: 30,
  });
  const comfort = fc.record({ lessMotion: fc.boolean(), noFlashes: fc.boolean() });
  fc.assert(
    fc.property(presses, endings, comfort, (held, ending, limits) => {
      const { film } = composerFor(limits, pizzeria);
      const frames = held.flatMap(([fields, count]) =>
        film(fields.monitor ? { ...fields, light: null } : fields, count * FRAME_MS),
      );
      expect(worstSwings([...frames, ...film(ending, 3500)])).toBeLessThanOrEqual(6);
    }),
    { numRuns: 80, endOnFailure: true },
  );
});

test.each<[string, Partial<PlayerView>, Partial<PlayerView>]>([
  ["light", { light: "left" }, {}],
  ["door", { light: "left", shut: ["left"] }, { light: "left" }],
  ["monitor", { monitor: true, camera: "dining" }, {}],
  ["camera", { monitor: true, camera: "dining" }, { monitor: true }],
])("hammering the %s at any rate is slowed, and still answered", (_, on, off) => {
  for (let heldMs = 40; heldMs <= 300; heldMs += FRAME_MS) {
    const { film } = composerFor({}, pizzeria);
    const frames = Array.from({ length: 16 }, (_, press) => film(press % 2 ? off : on, heldMs));
    const swings = worstSwings(frames.flat());
    expect(swings).toBeLessThanOrEqual(6);
    expect(swings).toBeGreaterThanOrEqual(1);
  }
});

const equipped = fullyEquipped();
const REBOOTING: Partial<PlayerView> = { rebooting: { system: "air", secondsLeft: 2 } };

test("no mashing of the tools, with leaps and failures, flashes more than three times a second", () => {
  const posture = fc.oneof(
    controls.map((fields) => (fields.monitor ? { ...fields, light: null } : fields)),
    fc.constantFrom<Partial<PlayerView>>(
      { mask: true },
      { flash: "left" },
      { flash: "left", seen: seen("bonnie") },
      { flash: "right", light: "left" },
      { monitor: true, camera: "stage", flash: "camera" },
      REBOOTING,
    ),
  );
  const failed = fc.subarray<"cameras" | "air">(["cameras", "air"]);
  const presses = fc.array(fc.tuple(posture, failed, fc.nat(7), fc.integer({ min: 1, max: 14 })), {
    minLength: 15,
    maxLength: 30,
  });
  const comfort = fc.record({
    lessMotion: fc.boolean(),
    noFlashes: fc.boolean(),
    gentleScares: fc.boolean(),
  });
  fc.assert(
    fc.property(presses, comfort, (held, limits) => {
      const { film } = composerFor(limits, equipped);
      const frames = held.flatMap(([fields, failed, chance, count], t) => {
        const scare = [leapAt(t), { notices: [{ t, picture: "dining" as const }] }][chance];
        const wear = { cameras: chance > 3 ? 95 : 0 };
        return film({ ...fields, failed, wear, ...scare }, count * FRAME_MS);
      });
      expect(worstSwings(frames)).toBeLessThanOrEqual(6);
    }),
    { numRuns: 30, endOnFailure: true },
  );
});

test.each<[string, Partial<PlayerView>, Partial<PlayerView>]>([
  ["flashlight", { flash: "left" }, {}],
  [
    "flashlight on a camera",
    { monitor: true, camera: "stage", flash: "camera" },
    { monitor: true, camera: "stage" },
  ],
  ["mask", { mask: true }, { flash: "left" }],
])("hammering the %s is slowed, and still answered", (_, on, off) => {
  for (let heldMs = 40; heldMs <= 300; heldMs += FRAME_MS) {
    const { film } = composerFor({}, equipped);
    const frames = Array.from({ length: 16 }, (_, press) => film(press % 2 ? off : on, heldMs));
    expect(worstSwings(frames.flat())).toBeLessThanOrEqual(6);
    expect(worstSwings(frames.flat())).toBeGreaterThanOrEqual(1);
  }
});

test("a worn feed's faults stay within the limit, and there are none when flashes are off", () => {
  const swings = [false, true].map((noFlashes) => {
    const { film } = composerFor({ noFlashes }, equipped);
    const frames = film({ monitor: true, camera: "dining", wear: { cameras: 99 } }, 12_000);
    return worstSwings(frames.slice(30));
  });
  expect(swings[0]).toBeGreaterThan(0);
  expect(swings[0]).toBeLessThanOrEqual(6);
  expect(swings[1]).toBe(0);
});

test("hammering the turn with less motion cuts no faster than the limit", () => {
  const { composer, film } = composerFor({ lessMotion: true });
  const frames = Array.from({ length: 60 }, (_, press) => {
    composer.heading = press % 2 ? 1 : -1;
    return film({ light: "left" }, 40);
  });
  expect(worstSwings(frames.flat())).toBeGreaterThan(0);
  expect(worstSwings(frames.flat())).toBeLessThanOrEqual(6);
});

test("a held light flickers, except when flashes are off", () => {
  const swings = [false, true].map((noFlashes) =>
    worstSwings(composerFor({ noFlashes }).film({ light: "left" }, 6000).slice(20)),
  );
  expect(swings[0]).toBeGreaterThan(0);
  expect(swings[1]).toBe(0);
});

test("a player who presses four times a second is answered in the next frame", () => {
  const { film } = composerFor();
  for (let press = 0; press < 20; press++) {
    const lit = press % 2 === 0;
    const [shot] = film({ light: lit ? "left" : null }, 260);
    expect(brightnessAt(shot, 100, 100) > 0.9).toBe(lit);
  }
});
