/** What all of one office's tools come to together. */
import type { GameMap } from "../building/game-map.ts";
import type { PlayerView } from "../night/player-view.ts";
import type { Ends } from "../ui/plan/links.tsx";
import "./actions.ts";
import { TOOL_SCREENS } from "./registry.ts";
import type { ToolScreen } from "./tool-screen.ts";

export function screensOf(map: GameMap): ToolScreen[] {
  return TOOL_SCREENS.filter(({ name }) => map.tools[name]);
}

/** By tools and by triggers. */
export function cutLinks(map: GameMap, view: PlayerView): Ends[] {
  return [
    ...screensOf(map).flatMap((screen) => screen.cutLinks?.(map, view) ?? []),
    ...(view.cut ?? []),
  ];
}

export function toolsInWords(map: GameMap, view: PlayerView): string {
  if (view.power === 0) return "No power";
  const uses = screensOf(map).flatMap((screen) => screen.inWords(map, view));
  return uses.join(", ") || (map.tools.doors ? "Doors open, monitor down" : "Monitor down");
}
