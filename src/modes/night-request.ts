import type { GameMap } from "../building/game-map.ts";
import type { NightSetup } from "../engine/setup.ts";
import { mapOfTape, type Tape } from "../replay/tape.ts";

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
  if (setup.challenge !== undefined) return "Challenge";
  const numbered = mode === "campaign" || !isRanked(mode);
  return numbered ? `Night ${setup.night ?? 1}` : MODE_NAMES[mode];
}

/** The request that began the tape's night, without what was drawn for it or taken from the options. */
export function requestToResume(tape: Tape, seedDrawn: boolean): NightRequest {
  const place = { ...tape.map, map: mapOfTape(tape) };
  const mode = (Object.hasOwn(MODE_NAMES, tape.mode) ? tape.mode : "practice") as Mode;
  const { seed, difficulty: _, ...rest } = tape.setup;
  const setup: Partial<NightSetup> = rest;
  if (mode === "nightly" || (mode === "custom" && !seedDrawn)) setup.seed = seed;
  if (mode === "nightly") setup.difficulty = "normal";
  return { place, mode, setup, resume: tape };
}

/** The same night from 12 AM. A seed that was not chosen is drawn anew. */
export function retryOf({ resume: _tape, keptAs: _id, ...request }: NightRequest): NightRequest {
  return request;
}

/** Whether winning the first leaves nothing to gain from finishing the second. */
export function isSameNight(won: NightRequest, other: NightRequest): boolean {
  if (won.place.id !== other.place.id || won.setup.night !== other.setup.night) return false;
  if (won.mode === "nightly")
    return other.mode === "nightly" && won.setup.seed === other.setup.seed;
  return won.mode === "campaign" && (other.mode === "campaign" || other.mode === "practice");
}

const BARELY_BEGUN_SECONDS = 10;

/** So little is lost with it that nobody need be asked. */
export function isBarelyBegun(seconds: number): boolean {
  return seconds < BARELY_BEGUN_SECONDS;
}
