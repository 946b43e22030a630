import type { Sound } from "../../audio/sound-names.ts";
import type { PlayerView } from "../../night/player-view.ts";

export function loops({ winding }: PlayerView): Sound[] {
  return winding ? [{ name: "crank" }] : [];
}
