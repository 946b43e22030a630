import type { Sound } from "../../audio/sound-names.ts";
import type { PlayerView } from "../../night/player-view.ts";

export const DEAD_CLICK: Sound = { name: "flash-dead" };

export function sounds(before: PlayerView, { flash, battery }: PlayerView): Sound[] {
  if (before.battery && !battery) return [DEAD_CLICK];
  return before.flash === flash ? [] : [{ name: "flash-click", rate: flash ? 1 : 0.85 }];
}
