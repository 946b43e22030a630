import type { GameMap } from "../../building/game-map.ts";
import { mapAsPlayed, type NightSetup } from "../../engine/setup.ts";
import { foesOf } from "./foe.ts";

/** The tools that are of some use on that night, and the kinds of threat that are about. */
function subjectsOn(whole: GameMap, setup: NightSetup): string[] {
  const map = mapAsPlayed(whole, setup);
  const foes = foesOf(map, setup).filter(({ boldest }) => boldest > 0);
  const uses: Record<string, boolean | undefined> = {
    mask: foes.some(({ stoppers }) => [...stoppers.values()].flat().includes("mask")),
    lure: foes.some(({ walks }) => walks?.lured),
    wind: foes.some(({ kind }) => kind === "sleeper"),
  };
  const tools = Object.keys(map.tools).filter((tool) => uses[tool] ?? true);
  return [...tools, ...foes.map(({ subject }) => subject)];
}

/** What the nights before this one had to teach. */
export function subjectsBefore(whole: GameMap, setup: NightSetup): Set<string> {
  const earlier = whole.nights.slice(0, setup.night - 1);
  return new Set(earlier.flatMap((_, place) => subjectsOn(whole, { ...setup, night: place + 1 })));
}
