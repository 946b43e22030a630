/**
 * What a map brings of its own to see and hear, as its file writes it. No rule reads any of this.
 * Places and sizes are fractions of the picture as it is shown, from its top left corner.
 */
import type { Door, Look } from "../core/vocabulary.ts";

type Pair = [number, number];

/** A path beside the map, alone or with more. */
export type Named<More> = string | (More & { file: string });

export interface Backdrop {
  grade?: boolean;
  focus?: Pair;
}

export interface OwnSpot {
  at: Pair;
  height?: number;
  for?: string;
}

export interface OwnEntrance {
  at: Pair;
  size?: Pair;
}

export interface RoomBackdrop extends Backdrop {
  spots?: OwnSpot[];
  entrances?: Partial<Record<Door, OwnEntrance>>;
}

export interface Cutout {
  grade?: boolean;
  removeBackground?: boolean;
  face?: Pair;
}

export interface FigureCutout extends Cutout {
  rooms?: Record<string, string>;
  stages?: string[];
}

export interface Loudness {
  volume?: number;
}

export interface OwnEnding {
  title?: string;
  text?: string;
  card?: Record<string, string>;
  picture?: Named<Backdrop>;
}

export interface OwnFigure {
  picture?: Named<FigureCutout>;
  jumpscare?: Named<Cutout>;
  scream?: Named<Loudness>;
  footsteps?: Named<Loudness>;
}

export interface OwnGame {
  titlePicture?: Named<Backdrop>;
  music?: Named<Loudness>;
  ambience?: Named<Loudness>;
  /** Text alone is its words, unless it is the name of a picture. */
  ending?: string | OwnEnding;
  credits?: string | string[] | { text: string };
}

/** The office is wider than the screen, so that the player can turn. A panorama may be wider yet. */
export const LEAST_OFFICE_WIDTH = 1600;

const PICTURE_NAME = /^[^\n]*\.(jpe?g|png|webp|gif|avif|hei[cf])$/i;

export function isPictureName(text: string): boolean {
  return PICTURE_NAME.test(text);
}

export function inFull<More>(named: Named<More>): Partial<More> & { file: string } {
  return (typeof named === "string" ? { file: named } : named) as Partial<More> & { file: string };
}

export function endingOf({ ending = {} }: OwnGame): OwnEnding {
  if (typeof ending !== "string") return ending;
  return isPictureName(ending) ? { picture: ending } : { text: ending };
}

export function creditsOf({ credits = [] }: OwnGame): string[] {
  const given = typeof credits === "string" || Array.isArray(credits) ? credits : credits.text;
  return [given].flat().flatMap((text) => text.split("\n").filter((line) => line.trim()));
}

/** Who comes in a blackout: the bear, or in a game with no bear the first of the maker's own. */
export function blackoutCaller<Who extends OwnFigure & { look: Look }>(
  cast: Who[],
): Who | undefined {
  const own = cast.filter(({ picture, jumpscare, scream }) => picture ?? jumpscare ?? scream);
  return cast.some(({ look }) => look === "bear")
    ? own.find(({ look }) => look === "bear")
    : own[0];
}
