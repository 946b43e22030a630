import { panOf } from "../../audio/placing.ts";
import type { Sound } from "../../audio/sound-names.ts";
import type { GameMap } from "../../building/game-map.ts";
import type { PlayerView } from "../../night/player-view.ts";

/** It leans toward its room's side, but only half as far as a cue does. */
export function sounds(before: PlayerView, { luring }: PlayerView, map: GameMap): Sound[] {
  if (!luring || before.luring) return [];
  const side = map.rooms.find(({ id }) => id === luring.room)?.side;
  return [{ name: "lure", pan: panOf(side ?? "center") / 2 }];
}
