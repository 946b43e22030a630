/** What a finished night is worth: its points, its marks in the table, and progress. */
import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import type { PlayerView } from "../night/player-view.ts";
import { levelsAt, type NightSetup } from "../engine/setup.ts";
import type { Progress } from "../save/progress.ts";
import { challengeOf } from "./challenges.ts";
import { nightlyDate } from "./nightly.ts";
import type { Mode } from "./night-request.ts";

export interface FinishedNight {
  map: GameMap;
  mode: Mode;
  setup: NightSetup;
  view: Pick<PlayerView, "seconds" | "hour" | "power" | "outcome">;
  /** The slowest game speed that was used. */
  speed: number;
  /** Whether the x-ray was ever on. */
  xray: boolean;
}

const SURVIVAL_POINTS = 500;
const POINTS_PER_PERCENT = 20;
/** In an office with no power to save, a win is worth about what a careful one is elsewhere. */
const POWER_LEFT_WITHOUT_ANY = 25;
/** Each this many levels, on average, count the night's points once more. */
const LEVELS_PER_MULTIPLE = 4;
const STAR_HOURS = 9;

export function pointsFor({ map, setup, view }: FinishedNight): number {
  const hours = setup.endless ? view.hour + 1 : Math.min(view.hour + 1, HOURS_IN_NIGHT);
  const levels = Array.from({ length: hours }, (_, hour) => levelsAt(map, setup, hour)).flat();
  const meanLevel = levels.reduce((sum, level) => sum + level, 0) / Math.max(1, levels.length);
  const powerLeft = map.tools.power ? view.power : POWER_LEFT_WITHOUT_ANY;
  const bonus = view.outcome === "survived" ? SURVIVAL_POINTS + POINTS_PER_PERCENT * powerLeft : 0;
  return Math.round((view.seconds + bonus) * (1 + meanLevel / LEVELS_PER_MULTIPLE));
}

export function marksFor(night: FinishedNight): string[] {
  const { mode, setup, view, speed } = night;
  return [
    mode === "campaign" && `night ${setup.night}`,
    mode === "custom" && challengeOf(night.map, setup)?.name,
    mode === "nightly" && nightlyDate(setup.seed),
    mode === "endless" ? `${view.hour} h` : view.outcome !== "survived" && "lost",
    setup.difficulty !== "normal" && setup.difficulty,
    speed < 1 && `${Math.round(speed * 100)}% speed`,
  ].filter((mark) => typeof mark === "string");
}

/** The x-ray may carry a player through the story, but earns no challenge and no endless record. */
export function achievementsOf(night: FinishedNight): Partial<Omit<Progress, "map">> {
  const { map, mode, setup, view, xray } = night;
  if (mode === "endless" && !xray) return { endlessHours: view.hour };
  if (view.outcome !== "survived") return {};
  if (mode === "campaign") {
    return { won: [setup.night], next: Math.min(setup.night + 1, map.nights.length) };
  }
  const challenge = mode === "custom" && !xray ? challengeOf(map, setup) : undefined;
  return challenge ? { challenges: [challenge.id] } : {};
}

export function starsFor(map: GameMap, progress: Progress): { goal: string; earned: boolean }[] {
  return [
    { goal: "Finish the campaign", earned: progress.won.includes(map.nights.length) },
    { goal: "Win a custom night's challenge", earned: progress.challenges.length > 0 },
    {
      goal: `Last ${STAR_HOURS} hours of an endless shift`,
      earned: progress.endlessHours >= STAR_HOURS,
    },
  ];
}
