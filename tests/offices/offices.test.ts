/** The offices of the second and third original games, as map data alone. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playNight } from "../../src/bots/play.ts";
import type { BotName } from "../../src/bots/registry.ts";
import { loadMap } from "../../src/map/load.ts";
import { NightLog } from "../../src/night/log.ts";
import { mean, overSeeds } from "../night/scenario.ts";

describe.each([
  [
    "second",
    ["blocked by mask", "blocked by flash", "command wind", "command flash", "command mask"],
  ],
  ["third", ["command lure", "command seal", "command reboot", "appeared", "tool shut"]],
])("the %s game's office", (name, musts) => {
  const { map, diagnostics } = loadMap(readFileSync(new URL(`${name}.json`, import.meta.url)));
  const winRate = (bot: BotName) =>
    mean(overSeeds(30, (seed) => playNight(map!, { night: 2, seed }, bot).outcome === "survived"));

  test("loads with no warning, no door and no power", () => {
    expect(diagnostics).toEqual([]);
    expect([map!.tools.doors, map!.tools.power]).toEqual([undefined, undefined]);
  });

  test("is won by the expert, and lost by doing nothing", () => {
    expect(winRate("expert")).toBeGreaterThanOrEqual(0.8);
    expect(winRate("idle")).toBeLessThanOrEqual(0.1);
  });

  test("calls for each of its tools", () => {
    const seen = overSeeds(10, (seed) => {
      const log = new NightLog();
      playNight(map!, { night: 2, seed }, "expert", { log });
      return log.events.map((event) => {
        if (event.type === "command") return `command ${event.command.type}`;
        if (event.type === "blocked") return `blocked by ${event.by}`;
        return event.type === "tool" ? `tool ${event.did}` : event.type;
      });
    });
    expect([...new Set(seen.flat())]).toEqual(expect.arrayContaining(musts));
  });
});
