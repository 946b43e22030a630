import { describe, expect, test } from "vitest";
import type { Command } from "../../src/night/command.ts";
import { CORRIDOR, type Part, scenario, type Sketch, TWO_HALLS } from "../night/scenario.ts";

const office = (tools: Sketch["tools"], part: Partial<Part> = {}) =>
  scenario(
    { ...CORRIDOR, tools: { power: false, ...tools } },
    { it: { behavior: "tracker", ...part } },
  );

const MASK: Command = { type: "mask", on: true };
const FLASH: Command = { type: "flash", on: true, door: "left" };

test.each([
  [["door"], "door"],
  [["mask"], "mask"],
  [["flash"], "flash"],
  [["mask", "flash"], "mask flash"],
  [[], ""],
])("one that is stopped by %j is turned away by: %s", (stoppedBy, expected) => {
  const answers = {
    door: { type: "door", door: "left", shut: true },
    mask: MASK,
    flash: FLASH,
  } as const;
  for (const behavior of ["tracker", "runner"] as const) {
    const working = Object.entries(answers).filter(([, command]) => {
      const night = office({ mask: true, flash: { batterySeconds: 600 } }, { behavior, stoppedBy });
      return night.send(command).runUntilOver().view.outcome === "survived";
    });
    expect(working.map(([name]) => name).join(" ")).toBe(expected);
  }
});

describe("doors, lights and power", () => {
  test("may stand at some entrances only", () => {
    const night = scenario({ ...TWO_HALLS, tools: { doors: ["left"], lights: ["right"] } })
      .shut("left", "right")
      .light("left");
    expect(night.view).toMatchObject({ shut: ["left"], light: null });
    expect(night.light("right").view.light).toBe("right");
  });

  test("with no power, nothing drains and a runner's bangs cost nothing", () => {
    const night = office({}, { behavior: "runner" }).shut("left").runUntilOver();
    expect(night.view).toMatchObject({ outcome: "survived", power: 100, bars: 0 });
    expect(night.all("blocked").length).toBeGreaterThan(6);
  });
});

describe("the mask", () => {
  test("needs the monitor down, puts out the light, and leaves nothing else in reach", () => {
    const night = office({ mask: true, flash: true }).watch("stage").send(MASK);
    expect(night.view.mask).toBe(false);
    night.lower().light("left").send(MASK).shut("left").light("left").watch("hall").send(FLASH);
    expect(night.view).toMatchObject({
      mask: true,
      shut: [],
      light: null,
      monitor: false,
      camera: "stage",
      flash: null,
    });
  });

  test("must still be on when the wait ends, and then the visitor steps back", () => {
    const visit = () =>
      office({ mask: true }, { stoppedBy: ["mask"], doorWait: [6, 6] })
        .runUntilNext("waiting")
        .send(MASK);
    expect(visit().runFor(5).send({ type: "mask", on: false }).runFor(1).view.outcome).toBe(
      "caught",
    );
    const night = visit().runFor(6);
    expect(night.all("blocked")).toMatchObject([{ by: "mask" }]);
    expect(night.inspect("it").room).toBe("hall");
  });
});

describe("the flashlight", () => {
  test("shows who is at an entrance, and turns it away after half a second", () => {
    const night = office({ flash: true }, { stoppedBy: ["flash"] })
      .runUntilNext("waiting")
      .send(FLASH)
      .runFor(0.45);
    expect(night.view.seen).toEqual([{ who: "it", room: "corner" }]);
    expect(night.runFor(0.05).view.cues[0]).toMatchObject({ kind: "retreat", door: "left" });
  });

  test("stuns whoever is on the camera for seven seconds after it goes out", () => {
    const night = office({ flash: true }, { everySeconds: 0.5 }).watch("stage");
    night.send({ type: "flash", on: true }).runFor(1).send({ type: "flash", on: false });
    expect(night.runUntilNext("moved").view.seconds).toBe(8);
  });

  test("takes an entrance only with the monitor down, and a camera only with it up", () => {
    expect(office({ flash: true }).send({ type: "flash", on: true }).view.flash).toBeNull();
    expect(office({ flash: true }).watch("stage").send(FLASH).view.flash).toBeNull();
    expect(office({ flash: true }).send(FLASH).watch("stage").view.flash).toBeNull();
  });

  test("runs its battery down while held, by half a second at the least, and then is dead", () => {
    const night = office({ flash: { batterySeconds: 10 } }, { level: 0 })
      .send(FLASH)
      .runFor(2);
    expect(night.send({ type: "flash", on: false }).view.battery).toBe(80);
    expect(night.send(FLASH).send({ type: "flash", on: false }).view.battery).toBe(75);
    expect(night.send(FLASH).runFor(8).send(FLASH).view).toMatchObject({ battery: 0, flash: null });
  });

  test("gets a new battery at each 6 AM of an endless shift", () => {
    const night = scenario(
      { ...CORRIDOR, tools: { flash: true, power: false } },
      {},
      { endless: true },
    ).send(FLASH);
    expect([night.runTo(359).view.battery, night.runTo(360).view.battery]).toEqual([0, 100]);
  });
});
