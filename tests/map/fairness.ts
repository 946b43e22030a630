import { expect } from "vitest";
import { runnerPath } from "../../src/behaviors/runner.ts";
import type { BotName } from "../../src/bots/registry.ts";
import { playNight } from "../../src/bots/play.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import { Building } from "../../src/building/building.ts";

export function outcomes(map: GameMap, night: number, bot: BotName, runs: number) {
  return Array.from({ length: runs }, (_, seed) => playNight(map, { night, seed }, bot).outcome);
}

/** Six nights, four seconds of warning from everyone, and no way to sit night 6 out. */
export function expectPlayable(map: GameMap) {
  expect(map.nights).toHaveLength(6);
  for (const [index, { settings, behavior }] of map.animatronics.entries()) {
    const warningSeconds =
      behavior === "runner"
        ? (runnerPath(Building.of(map), index).length - 2) * (settings.sprintSeconds as number)
        : (settings.doorWait as number[])[0];
    expect(warningSeconds).toBeGreaterThanOrEqual(4);
  }
  expect(outcomes(map, 6, "idle", 5)).toEqual(Array(5).fill("caught"));
}
