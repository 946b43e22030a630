import type { Score } from "../../../save/scores.ts";
import type { Game } from "../../rules/game.ts";
import type { Screen } from "../art/screen.ts";
import type { Tune } from "../sound/tunes.ts";

/** The words around the picture. */
export interface Status {
  readouts: [label: string, value: string][];
  lives?: number;
  /** Large, over the picture. */
  banner?: string;
  /** Under the picture. */
  caption?: string;
}

export interface Result {
  heading: string;
  detail: string;
  /** The top ten to show. Without one, the picture stays in view. */
  table?: string;
  timed?: boolean;
  /** Left out if the game is not ranked. */
  entry?: Pick<Score, "points" | "seconds" | "marks">;
}

/** A game, and how the cabinet presents it. */
export interface Show {
  readonly game: Game;
  readonly title: string;
  /** The button that ends it early. */
  readonly quitLabel: string;
  paint(screen: Screen): void;
  status(): Status;
  music(): { tune: Tune; pace: number } | null;
  /** As things stand. Null for a round between nights, which simply ends. */
  result(): Result | null;
  cheat?(on: boolean): void;
}
