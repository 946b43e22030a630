import { foesIn } from "../bots/foes.ts";
import type { BotName } from "../bots/registry.ts";
import { MAX_LEVEL } from "../core/vocabulary.ts";
import type { GameMap } from "../map/game-map.ts";
import { Building } from "../night/building.ts";
import { nightsOf } from "./analyze.ts";
import type { Batch } from "./batch.ts";
import type { Crew, StopSignal } from "./crew.ts";
import { percentLabel } from "./rates.ts";
import { type Result, resultOf } from "./result.ts";
import { RungSearch, type Trial } from "./rung-search.ts";
import { adviceOn, FAIR_EXPERT_RATE, FAIR_IDLE_RATE } from "./verdict.ts";

/** The casual bot's win rate falls in a straight line from the first night to the last. */
const FIRST_AIM = 0.97;
const LAST_AIM = 0.45;
/** How far from its aim a night may land. */
export const TOLERANCE = 0.12;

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

export function aimFor(night: number, nights: number): number {
  const along = nights === 1 ? 0.5 : (night - 1) / (nights - 1);
  return FIRST_AIM + (LAST_AIM - FIRST_AIM) * along;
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

/** Those whom the author left at level 0 all night, unless that is everyone. */
function sleepersOn(map: GameMap, night: number): number[] {
  const { levels } = map.nights[night - 1];
  const sleepers = levels.flatMap((hours, who) => (hours.some((level) => level > 0) ? [] : who));
  return sleepers.length === levels.length ? [] : sleepers;
}

class Tuner {
  private readonly map: GameMap;
  private readonly crew: Crew;
  private readonly signal: StopSignal | undefined;
  private readonly search: RungSearch;

  constructor(map: GameMap, crew: Crew, signal?: StopSignal) {
    this.map = map;
    this.crew = crew;
    this.signal = signal;
    this.search = new RungSearch(map, crew, signal);
  }

  /**
   * By preference no level falls from the night before, and whoever slept sleeps on. It gives up
   * each of those in turn if the night cannot be fitted otherwise.
   */
  async fit(night: number, before?: TunedNight): Promise<TunedNight> {
    const trial = { night, sleepers: sleepersOn(this.map, night) };
    let fit = await this.fitFrom(trial, before?.rung);
    if (fit.rung === before?.rung && objection(this.map, fit)) fit = await this.fitFrom(trial);
    const wakes = trial.sleepers.length > 0 && objection(this.map, fit);
    return wakes ? this.fitFrom({ night, sleepers: [] }) : fit;
  }

  private async fitFrom(trial: Trial, floor?: number): Promise<TunedNight> {
    const { map, search, signal } = this;
    const { night } = trial;
    const aim = aimFor(night, map.nights.length);
    const rung = await search.findCasualWins(
      trial,
      aim,
      floor ?? (await search.findIdleLoses(trial)),
    );
    const levels = search.ladder.levelsAt(rung, trial.sleepers);
    const proofs = PROOF_RUNS.map(([bot, runs]): Batch => {
      return { night, bot, levels, runs, firstSeed: PROOF_SEED, outcomesOnly: true };
    });
    const tallies = await this.crew.play(map, proofs, { signal });
    const [casual, expert, idle] = proofs.map((proof, i) => resultOf(map, proof, tallies[i]));
    return { night, levels, rung, aim, casual, expert, idle };
  }
}

/**
 * Fits each night's levels so that the casual bot's win rate follows the curve, while the expert
 * wins and the idle bot loses. Rejects with `Canceled` once the signal is aborted.
 */
export async function tune(map: GameMap, crew: Crew, options: TuneOptions = {}): Promise<Tuning> {
  const { walkers, runners } = foesIn(Building.of(map));
  if (walkers.length + runners.length === 0) {
    return { ok: false, reason: "No animatronic can reach the office, so no level would matter." };
  }
  const tuner = new Tuner(map, crew, options.signal);
  const nights: TunedNight[] = [];
  for (const night of nightsOf(map)) {
    const fit = await tuner.fit(night, nights.at(-1));
    const reason = objection(map, fit);
    if (reason) return { ok: false, reason };
    nights.push(fit);
    options.onProgress?.(night / map.nights.length);
  }
  return { ok: true, nights };
}
