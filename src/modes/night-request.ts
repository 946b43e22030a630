import type { GameMap } from "../building/game-map.ts";
import type { NightSetup } from "../engine/setup.ts";
import type { Tape } from "../replay/tape.ts";

/** A loaded map, with the id that its progress and scores go under. */
export interface OpenMap {
  id: string;
  text: string;
  map: GameMap;
}

export const RANKED_MODES = ["campaign", "custom", "endless", "nightly"] as const;
export type RankedMode = (typeof RANKED_MODES)[number];

/** `practice` is a night that the campaign has not reached, and `direct` one named in the address. */
export type Mode = RankedMode | "practice" | "direct" | "playtest";

export const MODE_NAMES: Record<Mode, string> = {
  campaign: "Campaign",
  custom: "Custom night",
  endless: "Endless shift",
  nightly: "Nightly challenge",
  practice: "Practice",
  direct: "Practice",
  playtest: "Playtest",
};

export function isRanked(mode: Mode): mode is RankedMode {
  return (RANKED_MODES as readonly string[]).includes(mode);
}

/** A night that the player has asked for. */
export interface NightRequest {
  place: OpenMap;
  mode: Mode;
  /** Without a seed, every try draws a new one. Without a difficulty, it takes the option's. */
  setup: Partial<NightSetup>;
  xray?: boolean;
  /** An unfinished night to go on with. */
  resume?: Tape;
  /** The id under which that night is stored. */
  keptAs?: number;
}

/** "Night 3", or the name of a mode that has no number. */
export function nightTitle({ mode, setup }: Pick<NightRequest, "mode" | "setup">): string {
  const numbered = mode === "campaign" || !isRanked(mode);
  return numbered ? `Night ${setup.night ?? 1}` : MODE_NAMES[mode];
}

/** The same night from 12 AM. A campaign's or an endless shift's seed is drawn anew. */
export function retryOf({ resume, keptAs: _id, ...request }: NightRequest): NightRequest {
  if (!resume) return request;
  // A resumed night's setup also holds what was drawn for it, and the difficulty of that time.
  const { seed, difficulty: _, ...setup } = request.setup;
  const seeded = request.mode === "nightly" || request.mode === "custom";
  return { ...request, setup: seeded ? { ...setup, seed } : setup };
}
