/** The reasons to come back: the shipped maps' challenges, their rare visitor and their secret ending. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playNight, playOut } from "../../src/bots/play.ts";
import { type BotName, BOTS } from "../../src/bots/registry.ts";
import { loadMap } from "../../src/map/load.ts";
import { Night } from "../../src/night/night.ts";
import { mean, overSeeds, Scenario } from "../night/scenario.ts";

const shipped = (id: string) => loadMap(readFileSync(`rooms/${id}.json`)).map!;
const MAPS = ["pizzeria", "warehouse", "showboat", "clock-tower", "ghost-train"].map(shipped);
const CHALLENGES = MAPS.flatMap((map) =>
  map.challenges.map((challenge) => ({ map, ...challenge })),
);

test("there are twelve challenges, and each changes a tool or a threat", () => {
  const changing = CHALLENGES.filter(
    ({ changes }) => Object.keys({ ...changes?.tools, ...changes?.animatronics }).length > 0,
  );
  expect([CHALLENGES.length, changing.length]).toEqual([12, 12]);
});

test.each(CHALLENGES)("$name is won by the expert, and lost by doing nothing", ({ map, id }) => {
  const winRate = (bot: BotName) =>
    mean(
      overSeeds(30, (seed) => playNight(map, { challenge: id, seed }, bot).outcome === "survived"),
    );
  expect(winRate("expert")).toBeGreaterThanOrEqual(0.85);
  expect(winRate("idle")).toBe(0);
});

describe("the showboat's stowaway", () => {
  const map = shipped("showboat");
  const calm = map.animatronics.map(() => Array(6).fill(0));
  const after = (room: string, seed: number) =>
    new Scenario(map, { night: 3, seed, levels: calm }).watch(room).runTo(61);

  test("comes on about one night in five, and only to someone who lingers on the hold", () => {
    const woken = (room: string) =>
      mean(overSeeds(200, (seed) => after(room, seed).inspect("stowaway").doing !== "sleeping"));
    expect(woken("hold")).toBeCloseTo(0.2, 1);
    expect(woken("saloon")).toBe(0);
  });

  test("is heard coming, and the mask turns it away", () => {
    const seed = overSeeds(40, (each) => each).find(
      (each) => after("hold", each).inspect("stowaway").doing !== "sleeping",
    )!;
    expect(after("hold", seed).runUntilOver().view.caught?.who).toBe("stowaway");
    const night = after("hold", seed).lower().runUntilNext("waiting");
    expect(night.view.cues).toMatchObject([{ who: "stowaway", door: "right" }]);
    expect(night.send({ type: "mask", on: true }).runUntilOver().view.outcome).toBe("survived");
  });
});

test("the pizzeria's last night has another ending, for whoever finds the hat and listens in the kitchen", () => {
  const map = shipped("pizzeria");
  const endingAfter = (rooms: string[]) => {
    const night = new Night(map, { night: 6, seed: 1 });
    for (const room of rooms) {
      night.send({ type: "camera", room });
      night.send({ type: "monitor", up: true });
      night.runUntil(night.nowMs + 4000);
      night.send({ type: "monitor", up: false });
    }
    playOut(night, BOTS.expert);
    return [night.outcome, night.view().ending?.title];
  };
  expect(endingAfter(["backstage"])).toEqual(["survived", undefined]);
  expect(endingAfter(["backstage", "kitchen"])).toEqual([
    "survived",
    "Two cards, punched together",
  ]);
});
