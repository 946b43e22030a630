/** When a night's rare sights and sounds come. The seed decides, and no rule hears of them. */
import type { GameMap } from "../../building/game-map.ts";
import { Random } from "../../core/random.ts";
import { isOwnGame } from "../../map/own-files.ts";

export const RARE_SIGHTS = ["balloon", "moth", "portrait", "hands", "writing", "spider"] as const;
export type RareSight = (typeof RARE_SIGHTS)[number];

export interface Rarity<Name> {
  name: Name;
  atSeconds: number;
}

export interface Occasion {
  seed: number;
  night: number;
  /** Of the six hours. */
  lengthSeconds: number;
  /** Of each sight and sound. */
  chance: number;
}

/** A game with its maker's own pictures or sounds has its own tone, and gets none of ours. */
export function occasionOf(
  map: GameMap,
  { seed, night }: Pick<Occasion, "seed" | "night">,
): Occasion {
  const lengthSeconds = map.rules.hourSeconds.reduce((sum, each) => sum + each);
  return { seed, night, lengthSeconds, chance: isOwnGame(map) ? 0 : chanceOn(night) };
}

/** The call has the first minute, so a night that is shorter has none. */
const QUIET_SECONDS = 65;
const LAST_SHARE = 0.92;

/** Each has one chance in 14 on night 1, and one in 4 from night 6. */
function chanceOn(night: number): number {
  return 0.035 * (1 + Math.min(night, 6));
}

/** Each name has its own stream, so that a new one moves none of the others. */
export function raritiesOf<Name extends string>(
  names: readonly Name[],
  { seed, night, lengthSeconds, chance }: Occasion,
): Rarity<Name>[] {
  return names
    .flatMap((name) => {
      const random = new Random(seed, `rare ${name} ${night}`);
      const openSeconds = LAST_SHARE * lengthSeconds - QUIET_SECONDS;
      const atSeconds = Math.round(QUIET_SECONDS + openSeconds * random.fraction());
      return openSeconds > 0 && random.chance(chance) ? [{ name, atSeconds }] : [];
    })
    .toSorted((a, b) => a.atSeconds - b.atSeconds);
}
