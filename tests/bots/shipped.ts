import { readdirSync, readFileSync } from "node:fs";
import { playOut } from "../../src/bots/play.ts";
import { type BotKind, type BotName, BOTS } from "../../src/bots/registry.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import { loadMap } from "../../src/map/load.ts";
import { Night } from "../../src/night/night.ts";
import type { NightSetup } from "../../src/engine/setup.ts";
import { textOf } from "../releases/recorded.ts";

const ROOMS = new URL("../../rooms/", import.meta.url);

export const SHIPPED_NAMES = readdirSync(ROOMS)
  .filter((file) => file.endsWith(".json") && !file.endsWith(".schema.json"))
  .map((file) => file.slice(0, -".json".length));

export function shippedText(name: string): string {
  return readFileSync(new URL(`${name}.json`, ROOMS), "utf8");
}

export function mapFrom(text: string): GameMap {
  const { map, diagnostics } = loadMap(text);
  if (!map) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return map;
}

export const shippedMap = (name: string) => mapFrom(shippedText(name));

/** The percent of seeds 1 to `runs` that a bot wins. */
export function winPercent(
  map: GameMap,
  setup: Partial<NightSetup>,
  bot: BotName | BotKind,
  runs: number,
): number {
  let wins = 0;
  for (let seed = 1; seed <= runs; seed++) {
    const night = new Night(map, { ...setup, seed });
    playOut(night, typeof bot === "string" ? BOTS[bot] : bot);
    if (night.outcome === "survived") wins++;
  }
  return (100 * wins) / runs;
}

/** As 243f2f8 shipped it, with none of the later fields. It never changes. */
export const releasedMap = (name: string) => mapFrom(textOf(`rooms/${name}.json`));
