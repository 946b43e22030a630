import { expect, test } from "vitest";
import { narrate } from "../../src/replay/narrate.ts";
import { type Scenario, scenario, TWO_HALLS } from "../night/scenario.ts";

const office = () =>
  scenario({
    ...TWO_HALLS,
    rules: { drainPerBar: 5, blackout: "grace" },
    tools: {
      doors: ["left"],
      mask: true,
      lure: true,
      reboot: true,
      flash: { batterySeconds: 0.5 },
    },
  });
const flash = (night: Scenario, on = true) => night.send({ type: "flash", on, door: "left" });
const lure = (night: Scenario) => night.send({ type: "lure", room: "cove" });

test.each<[string, (night: Scenario) => Scenario]>([
  ["shut the left door, but the monitor is up", (night) => night.watch("cove").shut("left")],
  ["shut the left door, but the power is out", (night) => night.runTo(21).shut("left")],
  ["but there is no door there", (night) => night.shut("right")],
  ["but the mask is on", (night) => night.send({ type: "mask", on: true }).shut("left")],
  [
    "but a reboot is under way",
    (night) => night.send({ type: "reboot", system: "air" }).shut("left"),
  ],
  ["but the monitor is down", lure],
  ["but it is not ready", (night) => lure(lure(night.watch("cove")))],
  ["but its battery is dead", (night) => flash(flash(flash(night), false))],
  ["but this office has no such tool", (night) => night.send({ type: "wind", on: true })],
])("a refused command reads: You try to … %s", (words, play) => {
  const night = play(office());
  expect(narrate(night.night.map, night.events.at(-1)!)).toMatch(
    new RegExp(`^You try to .*${words}$`),
  );
});

test("a battery that a short press uses up is said to die", () => {
  const night = flash(flash(office()), false);
  expect(narrate(night.night.map, night.events.at(-1)!)).toBe("The flashlight's battery dies");
});
