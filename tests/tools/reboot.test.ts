import { expect, test } from "vitest";
import { CORRIDOR, scenario } from "../night/scenario.ts";

const office = (reboot: Record<string, unknown>, lure: boolean | Record<string, unknown> = false) =>
  scenario(
    { ...CORRIDOR, tools: { power: false, reboot, lure, mask: true } },
    { it: { behavior: "tracker", level: 2, everySeconds: 600 } },
  );

test("the cameras wear only while they are watched, and then show nobody", () => {
  const night = office({ cameraSeconds: 10 }).runFor(50).watch("stage").runFor(5);
  expect(night.view).toMatchObject({ failed: [], wear: { cameras: 50 }, seen: [{ who: "it" }] });
  expect(night.runFor(5).view).toMatchObject({ failed: ["cameras"], monitor: true, seen: [] });
});

test("the lure wears by its uses", () => {
  const night = office({ lures: 2 }, { rechargeSeconds: 1 }).watch("stage");
  for (let use = 0; use < 2; use++) night.send({ type: "lure", room: "hall" }).runFor(1);
  expect(night.view).toMatchObject({ failed: ["lure"], lureReady: false });
});

test("the air wears with time, and makes everyone bolder until it is rebooted", () => {
  const night = office({ airSeconds: 20 }).runTo(20);
  expect([night.view.failed, night.inspect("it").level]).toEqual([["air"], 6]);
  night.send({ type: "reboot", system: "air" }).runFor(5);
  expect([night.view.failed, night.view.wear?.air, night.inspect("it").level]).toEqual([[], 0, 2]);
});

test("a reboot can begin from any posture, and leaves nothing else in reach until it is done", () => {
  for (const begin of [
    { type: "monitor", up: true },
    { type: "mask", on: true },
    { type: "light", door: "left", on: true },
  ] as const) {
    const night = office({})
      .send(begin)
      .send({ type: "reboot", system: "cameras" })
      .runFor(4.95)
      .shut("left")
      .send(begin);
    expect(night.view).toMatchObject({
      rebooting: { system: "cameras" },
      shut: [],
      monitor: false,
      mask: false,
      light: null,
    });
    expect(night.runFor(0.05).shut("left").view).toMatchObject({ rebooting: null, shut: ["left"] });
  }
});

test("an office with no lure has none to reboot", () => {
  expect(office({}).send({ type: "reboot", system: "lure" }).view).toMatchObject({
    rebooting: null,
    wear: { cameras: 0, air: 0 },
  });
});
