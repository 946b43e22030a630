import { expect, test } from "vitest";
import { behaviorOf } from "../../src/behaviors/registry.ts";
import { generateMap } from "../../src/map/generate.ts";
import { loadMap } from "../../src/map/load.ts";
import { TOOL_CHOICES } from "../../src/map/tools.ts";
import type { BotName } from "../../src/bots/registry.ts";
import { outcomes } from "./fairness.ts";

const NAMES = TOOL_CHOICES.map(({ name }) => name);
const EVERY_SET = Array.from({ length: 2 ** NAMES.length }, (_, bits) =>
  NAMES.filter((_, bit) => bits & (1 << bit)),
);
const isHelpless = (tools: string[]) =>
  tools.every((name) => ["lights", "power", "reboot"].includes(name));

test("every set of tools gets a building with just those tools, a use for each, and no warning", () => {
  for (const [seed, tools] of EVERY_SET.entries()) {
    if (isHelpless(tools)) continue;
    const { map, diagnostics } = loadMap(generateMap({ seed, rooms: 5 + (seed % 14), tools }));
    expect([seed, tools, diagnostics]).toEqual([seed, tools, []]);
    expect(Object.keys(map!.tools).sort()).toEqual([...tools, "monitor"].sort());
    const cast = map!.animatronics;
    const uses = {
      seal: map!.links.some(({ sealable }) => sealable),
      lure: cast.some(({ settings }) => settings.lured),
      wind: cast.some((one) => behaviorOf(one).kind === "sleeper"),
      reboot: cast.some((one) => behaviorOf(one).kind === "phantom"),
      mask: cast.some(({ settings }) => String(settings.stoppedBy) === "mask"),
      flash: cast.some(({ settings }) => String(settings.stoppedBy) === "flash"),
    };
    const used = Object.entries(uses)
      .filter(([, has]) => has)
      .map(([name]) => name);
    expect([seed, used]).toEqual([seed, Object.keys(uses).filter((name) => tools.includes(name))]);
  }
});

test("tools that stop nothing, and a name that is no tool, are refused with the cause", () => {
  expect(() => generateMap({ seed: 1, tools: ["lights", "power"] })).toThrow(
    "needs something that stops a threat",
  );
  expect(() => generateMap({ seed: 1, tools: ["masc"] })).toThrow(
    'There is no tool "masc". Did you mean "mask"?',
  );
});

test.each([
  "mask,flash,wind",
  "seal",
  "lure,reboot",
  "doors,lights,power,seal,lure,mask,flash,wind,reboot",
])("with %s, the expert wins and doing nothing loses", (tools) => {
  const map = loadMap(generateMap({ seed: 1, tools: tools.split(",") })).map!;
  const wins = (night: number, bot: BotName) =>
    outcomes(map, night, bot, 20).filter((outcome) => outcome === "survived").length;
  expect([wins(1, "expert"), wins(6, "idle")]).toEqual([20, 0]);
  expect(wins(6, "expert")).toBeGreaterThanOrEqual(18);
});
