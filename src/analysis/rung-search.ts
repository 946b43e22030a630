import type { BotName } from "../bots/registry.ts";
import type { GameMap } from "../map/game-map.ts";
import type { Batch } from "./batch.ts";
import type { Crew, StopSignal } from "./crew.ts";
import type { Ladder } from "./ladder.ts";
import { wilsonInterval } from "./rates.ts";

/** Most rungs are far from the aim, and a few nights show it. Only close calls get the rest. */
const QUICK_RUNS = 40;
const FULL_RUNS = 300;

/** Bisects a ladder for the rung at which a bot's win rate falls to an aim. */
export class RungSearch {
  private readonly map: GameMap;
  private readonly ladder: Ladder;
  private readonly crew: Crew;
  private readonly signal: StopSignal | undefined;
  private readonly known = new Map<string, number>();

  constructor(map: GameMap, ladder: Ladder, crew: Crew, signal?: StopSignal) {
    this.map = map;
    this.ladder = ladder;
    this.crew = crew;
    this.signal = signal;
  }

  /** The lowest rung from `floor` up where the bot wins at most `aim`, or else the top. */
  async find(night: number, bot: BotName, aim: number, floor: number): Promise<number> {
    let [low, high] = [floor, this.ladder.top];
    while (low < high) {
      const rung = Math.floor((low + high) / 2);
      if ((await this.winRate(night, bot, rung, aim)) <= aim) high = rung;
      else low = rung + 1;
    }
    return low;
  }

  private async winRate(night: number, bot: BotName, rung: number, aim: number): Promise<number> {
    const quickWins = await this.wins({ night, bot, firstSeed: 1, runs: QUICK_RUNS }, rung);
    const [low, high] = wilsonInterval(quickWins, QUICK_RUNS);
    if (aim < low || aim > high) return quickWins / QUICK_RUNS;
    const rest = { night, bot, firstSeed: 1 + QUICK_RUNS, runs: FULL_RUNS - QUICK_RUNS };
    return (quickWins + (await this.wins(rest, rung))) / FULL_RUNS;
  }

  private async wins(batch: Batch, rung: number): Promise<number> {
    const { map, signal } = this;
    // Apart from their levels, nights differ only in `extraBars`.
    const key = [map.nights[batch.night - 1].extraBars, batch.bot, batch.firstSeed, rung].join();
    let wins = this.known.get(key);
    if (wins === undefined) {
      const trial = { ...batch, levels: this.ladder.levelsAt(rung), outcomesOnly: true };
      [{ wins }] = await this.crew.play(map, [trial], { signal });
      this.known.set(key, wins);
    }
    return wins;
  }
}
