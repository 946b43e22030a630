import { behaviorOf } from "../behaviors/registry.ts";
import type { BotName } from "../bots/registry.ts";
import { MAX_LEVEL } from "../core/vocabulary.ts";
import type { Animatronic, GameMap } from "../building/game-map.ts";
import { Building } from "../building/building.ts";
import { nightsOf } from "./analyze.ts";
import type { Batch } from "./batch.ts";
import type { WorkerPool, StopSignal } from "./worker-pool.ts";
import { aimFor, type Curve, curveWithin, LEAST_FALL, TOLERANCE } from "./curve.ts";
import { percentLabel } from "./rates.ts";
import { type Result, resultOf } from "./result.ts";
import { RungSearch } from "./rung-search.ts";
import { adviceOn, FAIR_EXPERT_RATE, FAIR_IDLE_RATE } from "./verdict.ts";

/** The fit is judged on seeds that the search never saw. */
const PROOF_SEED = 1_000_001;
const PROOF_RUNS: [BotName, number][] = [
  ["casual", 400],
  ["expert", 150],
  ["idle", 300],
];

export interface TunedNight {
  night: number;
  /** For each animatronic in file order, its six levels. */
  levels: number[][];
  /** Its place on the ladder. */
  rung: number;
  aim: number;
  casual: Result;
  expert: Result;
  idle: Result;
}

export type Tuning = { ok: true; nights: TunedNight[] } | { ok: false; reason: string };

export interface TuneOptions {
  signal?: StopSignal;
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Why a night's best fit will not do, or null. */
function objection(map: GameMap, fit: TunedNight): string | null {
  const { night, aim, casual, expert, idle } = fit;
  const won = ({ winRate }: Result): string => `${percentLabel(winRate)} of night ${night}`;
  const against = `where the aim is ${percentLabel(aim)}`;
  const spent = fit.levels.flat().every((level) => level === MAX_LEVEL);
  const atTheTop = spent ? "Even with every level at 20" : "At the closest levels";
  if (idle.winRate > FAIR_IDLE_RATE) {
    return `${atTheTop}, doing nothing wins ${won(idle)}. Start someone nearer the office, or lower its "everySeconds".`;
  }
  if (casual.winRate > aim + TOLERANCE) {
    return `${atTheTop}, the casual bot wins ${won(casual)}, ${against}. Add an animatronic or a door, or raise "drainPerBar" or that night's "extraBars".`;
  }
  if (expert.winRate < FAIR_EXPERT_RATE) {
    return `At the closest levels, even the expert wins only ${won(expert)}. ${adviceOn(map, expert)}`;
  }
  if (casual.winRate < aim - TOLERANCE) {
    return `At the closest levels that beat doing nothing, the casual bot wins only ${won(casual)}, ${against}. ${adviceOn(map, casual)}`;
  }
  return null;
}

function flatness(nights: TunedNight[]): string | null {
  const [first, last] = [nights[0].casual.winRate, nights[nights.length - 1].casual.winRate];
  if (nights.length === 1 || first - last >= LEAST_FALL) return null;
  return `The levels hardly matter: the casual bot wins ${percentLabel(first)} of the first night and ${percentLabel(last)} of the last. Add an animatronic or a door.`;
}

class Tuner {
  private readonly map: GameMap;
  private readonly pool: WorkerPool;
  private readonly signal: StopSignal | undefined;
  private readonly search: RungSearch;

  constructor(map: GameMap, pool: WorkerPool, signal?: StopSignal) {
    this.map = map;
    this.pool = pool;
    this.signal = signal;
    this.search = new RungSearch(map, pool, signal);
  }

  async findCurve(): Promise<Curve> {
    const { map, search } = this;
    const easiest = await search.casualRate(1, await search.findIdleLoses(1));
    return curveWithin(easiest, await search.casualRate(map.nights.length, search.ladder.top));
  }

  /** No level falls from the night before, unless more `extraBars` leave no other way. */
  async fit(night: number, aim: number, before?: TunedNight): Promise<TunedNight> {
    const { search } = this;
    const fitFrom = async (floor: number): Promise<TunedNight> => {
      const rung = await search.findCasualWins(night, aim, floor);
      return this.prove({ night, aim, rung, levels: search.ladder.levelsAt(rung) });
    };
    let fit = before && (await fitFrom(before.rung));
    if (!fit || (fit.rung === before?.rung && fit.casual.winRate < aim - TOLERANCE)) {
      fit = await fitFrom(await search.findIdleLoses(night));
    }
    return this.letSleep(fit);
  }

  /** Whoever the author left at level 0 all night stays there, if the night hardly needs it. */
  private async letSleep(fit: TunedNight): Promise<TunedNight> {
    const old = this.map.nights[fit.night - 1].levels;
    const asleep = old.map((hours) => hours.every((level) => level === 0));
    if (!asleep.includes(true) || !asleep.includes(false)) return fit;
    const levels = fit.levels.map((hours, who) => (asleep[who] ? old[who] : hours));
    const gentler = await this.prove({ ...fit, levels });
    const near = gentler.casual.winRate <= fit.aim + TOLERANCE / 2;
    return near && !objection(this.map, gentler) ? gentler : fit;
  }

  private async prove(fit: Omit<TunedNight, "casual" | "expert" | "idle">): Promise<TunedNight> {
    const { map, signal } = this;
    const { night, levels } = fit;
    const proofs = PROOF_RUNS.map(([bot, runs]): Batch => {
      return { night, bot, levels, runs, firstSeed: PROOF_SEED, outcomesOnly: true };
    });
    const tallies = await this.pool.play(map, proofs, { signal });
    const [casual, expert, idle] = proofs.map((proof, i) => resultOf(map, proof, tallies[i]));
    return { ...fit, casual, expert, idle };
  }
}

/**
 * Fits each night's levels so that the casual bot's win rate follows the curve, while the expert
 * wins and the idle bot loses. Rejects with `Canceled` once the signal is aborted.
 */
export async function tune(
  map: GameMap,
  pool: WorkerPool,
  options: TuneOptions = {},
): Promise<Tuning> {
  const { territories } = Building.of(map);
  const threatens = (animatronic: Animatronic, index: number): boolean =>
    behaviorOf(animatronic).kind !== "phantom" && territories[index].entrances().length > 0;
  if (!map.animatronics.some(threatens)) {
    return { ok: false, reason: "No animatronic can reach the office, so no level would matter." };
  }
  const tuner = new Tuner(map, pool, options.signal);
  const curve = await tuner.findCurve();
  const nights: TunedNight[] = [];
  for (const night of nightsOf(map)) {
    const fit = await tuner.fit(night, aimFor(curve, night, map.nights.length), nights.at(-1));
    const reason = objection(map, fit);
    if (reason) return { ok: false, reason };
    nights.push(fit);
    options.onProgress?.(night / map.nights.length);
  }
  const reason = flatness(nights);
  return reason ? { ok: false, reason } : { ok: true, nights };
}
