import type { BotName } from "../bots/registry.ts";
import type { GameMap } from "../building/game-map.ts";
import type { WorkerPool, StopSignal } from "./worker-pool.ts";
import { Ladder } from "./ladder.ts";
import { wilsonInterval } from "./rates.ts";

/** Most rungs are far from the aim, and a few nights show it. Only close calls get the rest. */
const RUNS_BY_STAGE = [40, 160, 600];
const RATE_RUNS = 300;

/** Doing nothing should win a night at most this often. */
const IDLE_AIM = 0.005;

/** Bisects a map's ladder for the rung at which a bot's win rate falls to an aim. */
export class RungSearch {
  readonly ladder: Ladder;
  private readonly map: GameMap;
  private readonly pool: WorkerPool;
  private readonly signal: StopSignal | undefined;
  private readonly known = new Map<string, number>();

  constructor(map: GameMap, pool: WorkerPool, signal?: StopSignal) {
    this.ladder = new Ladder(map);
    this.map = map;
    this.pool = pool;
    this.signal = signal;
  }

  /** The lowest rung at which doing nothing loses, or else the top. */
  async findIdleLoses(night: number): Promise<number> {
    let [low, high] = [0, this.ladder.top];
    while (low < high) {
      const rung = Math.floor((low + high) / 2);
      if ((await this.compare(night, "idle", rung, IDLE_AIM)) === "above") low = rung + 1;
      else high = rung;
    }
    return low;
  }

  /** A rung from `floor` up where the casual bot wins about `aim`, or else the nearest end. */
  async findCasualWins(night: number, aim: number, floor: number): Promise<number> {
    let [low, high] = [floor, this.ladder.top];
    while (low < high) {
      const rung = Math.floor((low + high) / 2);
      const side = await this.compare(night, "casual", rung, aim);
      if (side === "level") return rung;
      if (side === "above") low = rung + 1;
      else high = rung;
    }
    return low;
  }

  async casualRate(night: number, rung: number): Promise<number> {
    const wins = await this.wins(night, "casual", this.ladder.levelsAt(rung), [0, RATE_RUNS]);
    return wins / RATE_RUNS;
  }

  /** Plays until the confidence interval leaves the aim on one side, if it ever does. */
  private async compare(
    night: number,
    bot: BotName,
    rung: number,
    aim: number,
  ): Promise<"above" | "level" | "below"> {
    const levels = this.ladder.levelsAt(rung);
    let [played, wins] = [0, 0];
    for (const runs of RUNS_BY_STAGE) {
      wins += await this.wins(night, bot, levels, [played, runs]);
      played = runs;
      const [low, high] = wilsonInterval(wins, runs);
      if (low > aim) return "above";
      if (high < aim) return "below";
    }
    return "level";
  }

  private async wins(
    night: number,
    bot: BotName,
    levels: number[][],
    [after, upTo]: [number, number],
  ): Promise<number> {
    const { map, signal } = this;
    // Without changes or triggers, nights differ only in their levels and `extraBars`.
    const { changes, extraBars } = map.nights[night - 1];
    const key = [
      changes || map.triggers.length > 0 ? night : 0,
      extraBars,
      bot,
      upTo,
      levels,
    ].join();
    let wins = this.known.get(key);
    if (wins === undefined) {
      const seeds = { firstSeed: after + 1, runs: upTo - after };
      const batch = { night, bot, levels, outcomesOnly: true, ...seeds };
      [{ wins }] = await this.pool.play(map, [batch], { signal });
      this.known.set(key, wins);
    }
    return wins;
  }
}
