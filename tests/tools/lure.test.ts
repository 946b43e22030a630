import { expect, test } from "vitest";
import {
  mean,
  overSeeds,
  type Part,
  type Scenario,
  scenario,
  type Sketch,
} from "../night/scenario.ts";

const tower = (lure: object = { failsOneIn: 0 }): Sketch => ({
  links: ["porch - stair = gears - landing left office"],
  tools: { lure: lure as Record<string, unknown>, seal: true },
});
const climber = (part: Partial<Part> = {}) => ({
  it: { behavior: "tracker", start: "gears", lured: true, level: 0, ...part } as Part,
});
const lure = (night: Scenario, room: string) =>
  night.send({ type: "monitor", up: true }).send({ type: "lure", room }).runFor(0.05);

test("one who is lured steps into the next room, whichever way that is", () => {
  expect(lure(scenario(tower(), climber()), "stair").pathOf("it")).toEqual(["gears", "stair"]);
  const careless = lure(scenario(tower(), climber()), "landing");
  expect(careless.inspect("it")).toMatchObject({ room: "landing", doing: "waiting" });
  expect(careless.view.cues).toMatchObject([{ kind: "footsteps", door: "left" }]);
});

test("nobody follows it from farther off, through a seal, into a barred room, or unless lured", () => {
  const sealed = scenario(tower(), climber())
    .watch("porch")
    .send({ type: "seal", from: "stair", to: "gears", shut: true })
    .runFor(1);
  const nights = [
    lure(scenario(tower(), climber()), "porch"),
    lure(sealed, "stair"),
    lure(scenario(tower(), climber({ avoid: ["stair"] })), "stair"),
    lure(scenario(tower(), climber({ lured: false })), "stair"),
  ];
  expect(nights.map((night) => night.inspect("it").room)).toEqual(Array(4).fill("gears"));
});

test("it draws one away from the entrance, which then stays to listen", () => {
  const night = scenario(
    tower({ failsOneIn: 0, holdSeconds: 20 }),
    climber({ level: 20, stoppedBy: [] }),
  );
  lure(night.runUntilNext("waiting"), "gears").lower().runFor(19);
  expect(night.inspect("it")).toMatchObject({ room: "gears", doing: "resting" });
  expect(night.runUntilOver().pathOf("it")).toEqual([
    "gears",
    "landing",
    "gears",
    "landing",
    "office",
  ]);
});

test("it needs the monitor up and a camera, and recharges for ten seconds", () => {
  const night = scenario(tower(), climber()).send({ type: "lure", room: "stair" });
  expect(lure(night, "office").view.lureReady).toBe(true);
  lure(night, "stair");
  expect(lure(night, "porch").runTo(10).view).toMatchObject({
    lureReady: false,
    luring: { room: "stair" },
  });
  expect(night.runTo(10.05).view.lureReady).toBe(true);
  expect(night.pathOf("it")).toEqual(["gears", "stair"]);
});

test("it fails one time in six", () => {
  const followed = overSeeds(
    1200,
    (seed) =>
      lure(scenario(tower({}), climber(), { seed }), "stair").inspect("it").room === "stair",
  );
  expect(mean(followed)).toBeCloseTo(5 / 6, 1);
});
