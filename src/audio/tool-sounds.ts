import type { GameMap } from "../building/game-map.ts";
import type { Action } from "../input/actions.ts";
import type { PlayerView } from "../night/player-view.ts";
import type { Sound } from "./sound-names.ts";

/** A tool's part in what is heard. None is asked in a blackout, or once the night is over. */
export interface ToolSounds {
  /** What a change of view sets off. */
  sounds?(before: PlayerView, view: PlayerView, map: GameMap): Sound[];
  /** What goes on for as long as the view stays as it is. */
  loops?(view: PlayerView, map: GameMap): Sound[];
  /** What a press sounds like when it can change nothing, so that no view will tell of it. */
  refusal?(action: Action, view: PlayerView, map: GameMap): Sound[];
}
