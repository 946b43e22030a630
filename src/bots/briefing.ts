import { toMs } from "../core/time.ts";
import type { Door } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import { Building } from "../building/building.ts";
import { DIFFICULTY_RULES, levelsAt, type NightSetup } from "../engine/setup.ts";
import { foesIn, type RunnerFoe, type WalkerFoe } from "./foes.ts";

/** What a bot knows before the night begins: the map and the levels, but not the seed. */
export class Briefing {
  readonly doors: readonly Door[];
  readonly walkers: readonly WalkerFoe[];
  readonly runners: readonly RunnerFoe[];
  private readonly map: GameMap;
  private readonly setup: NightSetup;

  constructor(map: GameMap, setup: NightSetup) {
    const building = Building.of(map);
    const { walkers, runners } = foesIn(building);
    this.doors = building.doors;
    this.walkers = walkers;
    this.runners = runners;
    this.map = map;
    this.setup = { ...setup, seed: 0 };
  }

  levelsAt(hour: number): number[] {
    return levelsAt(this.map, this.setup, hour);
  }

  leastWaitMs(foe: WalkerFoe): number {
    return toMs(foe.doorWait[0] * DIFFICULTY_RULES[this.setup.difficulty].waitFactor);
  }

  mostWaitMs(foe: WalkerFoe): number {
    return toMs(foe.doorWait[1] * DIFFICULTY_RULES[this.setup.difficulty].waitFactor);
  }
}
