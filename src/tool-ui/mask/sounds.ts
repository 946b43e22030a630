import type { Sound } from "../../audio/sound-names.ts";
import type { PlayerView } from "../../night/player-view.ts";

export function sounds(before: PlayerView, { mask }: PlayerView): Sound[] {
  return before.mask === mask ? [] : [{ name: mask ? "mask-on" : "mask-off" }];
}

export function loops({ mask }: PlayerView): Sound[] {
  return mask ? [{ name: "breathing" }] : [];
}
