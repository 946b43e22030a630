import { toMs } from "../core/time.ts";
import { type Door, HOURS_IN_NIGHT, MAX_LEVEL } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import { Building } from "../building/building.ts";
import {
  DIFFICULTY_RULES,
  levelsAt,
  type NightSetup,
  paceAt,
  storyNight,
} from "../engine/setup.ts";
import type { FlashSettings } from "../tools/flash/flash.ts";
import { foesIn, type RunnerFoe, type WalkerFoe } from "./foes.ts";
import { type Rumors, rumorsOf } from "./rumors.ts";
import { type Threats, threatsIn } from "./threats.ts";

type Waits = Pick<WalkerFoe, "doorWait">;

/** What a bot knows before the night begins: the map and the levels, but not the seed. */
export class Briefing {
  /** As it is played tonight. */
  readonly map: GameMap;
  readonly building: Building;
  readonly doors: readonly Door[];
  readonly walkers: readonly WalkerFoe[];
  readonly runners: readonly RunnerFoe[];
  readonly threats: Threats;
  readonly rumors: Rumors;
  /** How long the flashlight takes to turn someone away. */
  readonly turnMs: number;
  private readonly setup: NightSetup;

  constructor(map: GameMap, setup: NightSetup) {
    this.map = map;
    this.building = Building.of(map);
    this.doors = this.building.doors;
    ({ walkers: this.walkers, runners: this.runners } = foesIn(this.building));
    this.threats = threatsIn(this.building);
    this.rumors = rumorsOf(map, storyNight(map, setup));
    this.turnMs = toMs((map.tools.flash as FlashSettings | undefined)?.turnSeconds ?? 0);
    this.setup = { ...setup, seed: 0 };
  }

  levelsAt(hour: number): number[] {
    return levelsAt(this.map, this.setup, hour);
  }

  /** Nobody sees a trigger set a level, so it allows for each that may have by that hour's end. */
  highestLevelsAt(hour: number): number[] {
    const { rules } = this.map;
    const { levelFactor } = DIFFICULTY_RULES[this.setup.difficulty];
    const levels = this.levelsAt(hour);
    let endSeconds = 0;
    for (let each = 0; each <= hour; each++) endSeconds += rules.hourSeconds[each % HOURS_IN_NIGHT];
    for (const raise of this.rumors.raises) {
      if (raise.hour > hour || raise.seconds >= endSeconds) continue;
      const to = Math.min(MAX_LEVEL, Math.round(raise.level * levelFactor));
      levels[raise.index] = Math.max(levels[raise.index], to);
    }
    return levels;
  }

  /** In percent. */
  paceAt(hour: number): number {
    return paceAt(this.map, this.setup, hour);
  }

  leastWaitMs({ doorWait }: Waits): number {
    return toMs(doorWait[0] * DIFFICULTY_RULES[this.setup.difficulty].waitFactor);
  }

  mostWaitMs({ doorWait }: Waits): number {
    return toMs(doorWait[1] * DIFFICULTY_RULES[this.setup.difficulty].waitFactor);
  }
}
