import { describe, expect, test } from "vitest";
import { loopsFor } from "../../src/audio/night-loops.ts";
import { NOTHING_HEARD, soundsFor } from "../../src/audio/night-sounds.ts";
import { DECOR_SOUNDS } from "../../src/audio/sound-names.ts";
import { DECORS } from "../../src/core/vocabulary.ts";
import type { Cue, PlayerView } from "../../src/night/player-view.ts";
import { cue, MAP, view } from "./views.ts";
import { FIRST_TOOLS } from "../tool-ui/screens.ts";

function decisions(views: Partial<PlayerView>[], gentle = false) {
  let memory = NOTHING_HEARD;
  return views.map((changes) => {
    const decision = soundsFor(memory, view(changes), MAP, gentle, FIRST_TOOLS);
    memory = decision.memory;
    return decision;
  });
}
const sounds = (...views: Partial<PlayerView>[]) => decisions(views).flatMap((d) => d.sounds);
const names = (...views: Partial<PlayerView>[]) => sounds(...views).map(({ name }) => name);
const heard = (changes: Partial<Cue>) => sounds({}, { cues: [cue(changes)] })[0];
const loops = (changes: Partial<PlayerView>) =>
  loopsFor(view(changes), MAP, FIRST_TOOLS).map((s) => s.name);
const BONNIE = [{ who: "bonnie", room: "corner" }];

describe("a cue", () => {
  test("is made by its maker's look, whatever the behavior", () => {
    expect(heard({ kind: "laugh", who: "foxy" }).name).toBe("laugh-fox");
    expect(heard({ kind: "running", who: "freddy" }).name).toBe("running-bear");
  });

  test("comes from its door, and from the center for the vent", () => {
    expect(heard({ door: "left" }).pan).toBeLessThan(-0.5);
    expect(heard({ door: "right" }).pan).toBeGreaterThan(0.5);
    expect(heard({ door: "vent" }).pan).toBe(0);
  });

  test("from afar is quieter, and comes from its room's side", () => {
    const laugh = { kind: "laugh", door: "vent", side: "right" } as const;
    expect(heard({ ...laugh, distance: "near" })).toMatchObject({ pan: 0, volume: 1 });
    expect(heard({ ...laugh, distance: "far" })).toMatchObject({ pan: 0.8, volume: 0.4 });
  });

  test("tells two holders of a look apart by pitch", () => {
    expect(heard({ who: "bonnie" }).rate).toBe(1);
    expect(heard({ who: "twin" }).rate).toBeLessThan(0.9);
  });

  test("plays once, though a command shows it again", () => {
    const again = { cues: [cue()] };
    const next = { cues: [cue({ t: 1.05 })] };
    expect(names({}, again, again, next)).toEqual(["footsteps-rabbit", "footsteps-rabbit"]);
  });

  test("of stepping away follows the retreat, unless it is a new warning", () => {
    const delays = (distance: Cue["distance"]) =>
      sounds({}, { cues: [cue({ kind: "retreat" }), cue({ distance })] }).map(
        (s) => s.delaySeconds,
      );
    expect(delays("far")).toEqual([undefined, 0.7]);
    expect(delays("near")).toEqual([undefined, undefined]);
  });
});

describe("the office", () => {
  test("a resumed night starts without a slam, a sting or a chime", () => {
    const resumed = { seconds: 400, hour: 6, shut: ["left" as const], light: "left" as const };
    expect(names({ ...resumed, seen: BONNIE }, { ...resumed, seen: BONNIE })).toEqual([]);
  });

  test("each door is heard on its side", () => {
    expect(sounds({ shut: ["left"] }, { shut: ["right"] })).toEqual([
      { name: "door-open", pan: -0.8 },
      { name: "door-shut", pan: 0.8 },
    ]);
  });

  test("the monitor flips, switches, and breaks up when the feed changes", () => {
    const cove = { monitor: true, camera: "cove" };
    const foxy = (stage: number) => ({ ...cove, seen: [{ who: "foxy", room: "cove", stage }] });
    expect(names({}, { monitor: true }, foxy(0), foxy(0), foxy(1), cove, {})).toEqual([
      "monitor-up",
      "camera",
      "static",
      "static",
      "monitor-down",
    ]);
  });

  test("someone in the light gives one sting for each visit", () => {
    const lit = { light: "left" as const, seen: BONNIE };
    expect(names({}, lit, {}, lit, { cues: [cue()] }, lit)).toEqual([
      "sting",
      "footsteps-rabbit",
      "sting",
    ]);
  });

  test("the light buzzes, and a room that is only heard clatters by look", () => {
    expect(loops({ light: "right" })).toEqual(["fan", "drone", "light"]);
    expect(loops({ monitor: true, seen: BONNIE })).not.toContain("clatter-rabbit");
    const seen = [{ who: "chica", room: "kitchen", heard: true as const }];
    expect(loops({ monitor: true, seen })).toContain("clatter-chicken");
  });

  test("a quiet night has only the building's noises, and none from a side", () => {
    const noises = sounds(...Array.from({ length: 7200 }, (_, tick) => ({ seconds: tick / 20 })));
    expect(noises.length).toBeGreaterThan(12);
    expect(noises.length).toBeLessThan(18);
    expect(new Set(noises.map(({ name }) => name))).toEqual(new Set(DECOR_SOUNDS.pizzeria.noises));
    expect(noises.filter(({ pan }) => pan)).toEqual([]);
  });
});

test.each(DECORS)("the %s has its own loops, noises and 6 AM", (decor) => {
  const map = { ...MAP, decor };
  const { room, drone, noises, dawn } = DECOR_SOUNDS[decor];
  const between = (before: Partial<PlayerView>, after: Partial<PlayerView>) =>
    soundsFor({ view: view(before), startledBy: [] }, view(after), map, false, []).sounds;
  const night = Array.from({ length: 3600 }, (_, tick) =>
    between({ seconds: tick / 10 }, { seconds: (tick + 1) / 10 }),
  );
  expect(new Set(night.flat().map(({ name }) => name))).toEqual(new Set(noises));
  expect(between({}, { outcome: "survived" })).toEqual([{ name: dawn }]);
  expect(loopsFor(view(), { ...map, ambience: "hum.ogg" }, [])).toMatchObject([
    { name: room },
    { name: drone, own: "own-ambience" },
  ]);
});

describe("an ending", () => {
  const caught = { outcome: "caught", caught: { who: "chica", door: "right" } } as const;

  test("the catcher's scream cuts off all else, once", () => {
    const [, first, second] = decisions([{}, caught, caught]);
    expect(first).toMatchObject({ cut: true, sounds: [{ name: "scream-chicken" }] });
    expect(second).toMatchObject({ cut: false, sounds: [] });
    expect(loops(caught)).toEqual([]);
  });

  test("gentle jumpscares have no scream", () => {
    expect(decisions([{}, caught], true)[1].sounds).toEqual([{ name: "gentle-chicken" }]);
    const dark = decisions([{ blackout: "black" }, { outcome: "power-out" }], true);
    expect(dark[1].sounds).toEqual([{ name: "gentle-bear" }]);
  });

  test("6 AM chimes, in a blackout and in an endless shift too", () => {
    expect(names({ hour: 5 }, { hour: 6, outcome: "survived" })).toEqual(["chime"]);
    expect(names({ blackout: "music" }, { hour: 6, outcome: "survived" })).toEqual(["chime"]);
    expect(names(...[5, 6, 6, 7, 11, 12].map((hour) => ({ hour })))).toEqual(["chime", "chime"]);
  });

  test("a blackout that loses at once plays its scene", () => {
    expect(sounds({ shut: ["left"] }, { outcome: "power-out" })).toEqual([
      { name: "power-down" },
      { name: "music-box", delaySeconds: 2, forSeconds: 4.5 },
    ]);
  });

  test("a blackout with grace is dark, music, black, and then the bear", () => {
    const phases = (["dark", "music", "black"] as const).map((blackout) => ({ blackout }));
    expect(phases.map(loops)).toEqual([[], ["music-box"], []]);
    expect(names({ shut: ["left"] }, ...phases, { outcome: "power-out" })).toEqual([
      "power-down",
      "scream-bear",
    ]);
  });
});
