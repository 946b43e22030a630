import { describe, expect, test } from "vitest";
import { CORRIDOR, scenario, TWO_HALLS } from "./scenario.ts";

describe("time", () => {
  test("a night is six hours of a minute each", () => {
    const night = scenario(TWO_HALLS).runUntilOver();
    expect(night.timesOf("hour")).toEqual([60, 120, 180, 240, 300, 360]);
    expect(night.view).toMatchObject({ outcome: "survived", hour: 6, seconds: 360 });
  });

  test("each hour can have its own length, and the odd milliseconds do not add up", () => {
    const rules = { hourSeconds: [1.01, 1.01, 1.01, 2, 3, 4] };
    const night = scenario({ ...CORRIDOR, rules }).runUntilOver();
    expect(night.timesOf("hour")).toEqual([1.05, 2.05, 3.05, 5.05, 8.05, 12.05]);
  });

  test("a tick is 50 ms", () => {
    const { night } = scenario(CORRIDOR);
    night.tick();
    expect(night.view().seconds).toBe(0.05);
  });

  test("6 AM beats a blackout in the same tick", () => {
    const rules = { hourSeconds: [10, 10, 10, 10, 5, 5], drainPerBar: 2 };
    const night = scenario({ ...CORRIDOR, rules }).runUntilOver();
    expect(night.view).toMatchObject({ outcome: "survived", power: 0 });
  });

  test("6 AM beats an attack in the same tick, and loses to one a tick before", () => {
    const outcome = (wait: number) =>
      scenario(CORRIDOR, { bonnie: { behavior: "tracker", doorWait: [wait, wait] } }).runUntilOver()
        .view.outcome;
    expect([outcome(345), outcome(344.95)]).toEqual(["survived", "caught"]);
  });

  test("of two who come in together, the first in the file catches the player", () => {
    const twin = { behavior: "tracker", doorWait: [6, 6] } as const;
    const night = scenario(CORRIDOR, { zed: twin, abe: twin }).runUntilOver();
    expect(night.view.caught).toEqual({ who: "zed", door: "left" });
    expect(night.inspect("abe").room).toBe("corner");
  });

  test("nothing changes once the night is over", () => {
    const night = scenario(CORRIDOR).runUntilOver();
    const hash = night.night.hash();
    night.shut("left").night.tick();
    expect(night.night.hash()).toBe(hash);
    expect(night.all("ended")).toHaveLength(1);
  });
});

describe("the office", () => {
  test("a command takes effect at once, and repeating it is harmless", () => {
    const night = scenario(TWO_HALLS).shut("left", "left");
    expect(night.view).toMatchObject({ seconds: 0, shut: ["left"], bars: 2 });
    expect(night.open("left").open("left").view.shut).toEqual([]);
  });

  test("a second light replaces the first", () => {
    const night = scenario(TWO_HALLS).light("left").light("right");
    expect(night.view).toMatchObject({ light: "right", bars: 2 });
    expect(night.light("left", false).view.light).toBe("right");
    expect(night.light("right", false).view.light).toBeNull();
  });

  test("raising the monitor puts the light out, and lowering it does not bring it back", () => {
    const night = scenario(TWO_HALLS).light("left").watch("stage");
    expect(night.view).toMatchObject({ light: null, monitor: true });
    expect(night.lower().view).toMatchObject({ light: null, monitor: false });
  });

  test("lowering a monitor that is down leaves the light on", () => {
    expect(scenario(TWO_HALLS).light("left").lower().view.light).toBe("left");
  });

  test("doors and lights do not work while the monitor is up", () => {
    const night = scenario(TWO_HALLS).shut("left").watch("stage");
    night.open("left").shut("right").light("right");
    expect(night.view).toMatchObject({ shut: ["left"], light: null });
  });

  test("a door that the map lacks does nothing", () => {
    const night = scenario(CORRIDOR).shut("vent").light("right");
    expect(night.view).toMatchObject({ shut: [], light: null, bars: 1 });
  });

  test("the first room with a camera is selected at 12 AM, and only such a room can be", () => {
    const night = scenario({ ...CORRIDOR, rooms: { stage: { camera: null } } });
    for (const room of ["stage", "office", "nowhere"]) night.send({ type: "camera", room });
    expect(night.view.camera).toBe("dining");
    expect(night.send({ type: "camera", room: "hall" }).view.camera).toBe("hall");
  });
});

describe("what the player can see", () => {
  const still = { level: 0, start: "corner" };
  const cast = {
    freddy: { behavior: "hunter", ...still },
    bonnie: { behavior: "wanderer", ...still },
    foxy: { behavior: "runner", level: 20 },
  } as const;

  test("nobody, with the monitor down and the lights off", () => {
    const night = scenario(CORRIDOR, cast).send({ type: "camera", room: "corner" });
    expect(night.view.seen).toEqual([]);
  });

  test("a camera shows everyone in its room, and a runner's stage", () => {
    const night = scenario(CORRIDOR, cast).runUntilNext("stage");
    expect(night.watch("corner").view.seen.map(({ who }) => who)).toEqual(["freddy", "bonnie"]);
    expect(night.watch("stage").view.seen).toEqual([{ who: "foxy", room: "stage", stage: 1 }]);
  });

  test("an audio-only room tells who is there, and no stage", () => {
    const night = scenario({ ...CORRIDOR, rooms: { stage: { audioOnly: true } } }, cast);
    expect(night.watch("stage").view.seen).toEqual([{ who: "foxy", room: "stage", heard: true }]);
  });

  test("a light shows the door room, shut or open, but not who hides from it", () => {
    const night = scenario(CORRIDOR, cast).light("left");
    expect(night.view.seen).toEqual([{ who: "bonnie", room: "corner" }]);
    expect(night.shut("left").view.seen).toEqual([{ who: "bonnie", room: "corner" }]);
  });
});
