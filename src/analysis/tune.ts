import { foesIn } from "../bots/foes.ts";
import type { BotName } from "../bots/registry.ts";
import type { GameMap } from "../map/game-map.ts";
import { Building } from "../night/building.ts";
import { nightsOf } from "./analyze.ts";
import type { Batch } from "./batch.ts";
import type { Crew, StopSignal } from "./crew.ts";
import { Ladder } from "./ladder.ts";
import { percentLabel } from "./rates.ts";
import { type Result, resultOf } from "./result.ts";
import { RungSearch } from "./rung-search.ts";
import { adviceOn, FAIR_EXPERT_RATE, FAIR_IDLE_RATE } from "./verdict.ts";

/** The casual bot's win rate falls in a straight line from the first night to the last. */
const FIRST_AIM = 0.97;
const LAST_AIM = 0.45;
/** How far from its aim a night may land. */
export const TOLERANCE = 0.15;
const IDLE_AIM = 0.005;

/** The fit is judged on seeds that the search never saw. */
const PROOF = { firstSeed: 1_000_001, runs: 300 };
const PROOF_BOTS: BotName[] = ["casual", "expert", "idle"];

export interface TunedNight {
  night: number;
  /** For each animatronic in file order, its six levels. */
  levels: number[][];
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

/** Why a night's best fit will not do, or null. `spent` means that every level is already 20. */
function objection(map: GameMap, fit: TunedNight, spent: boolean): string | null {
  const { night, aim, casual, expert, idle } = fit;
  const won = ({ winRate }: Result): string => `${percentLabel(winRate)} of night ${night}`;
  const against = `where the aim is ${percentLabel(aim)}`;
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

/**
 * Fits each night's levels, never lower than the night before, so that the casual bot's win rate
 * follows the curve while the expert wins and the idle bot loses. Rejects with `Canceled` once the
 * signal is aborted.
 */
export async function tune(map: GameMap, crew: Crew, options: TuneOptions = {}): Promise<Tuning> {
  const { walkers, runners } = foesIn(Building.of(map));
  if (walkers.length + runners.length === 0) {
    return { ok: false, reason: "No animatronic can reach the office, so no level would matter." };
  }
  const { signal, onProgress } = options;
  const ladder = new Ladder(map);
  const search = new RungSearch(map, ladder, crew, signal);
  const nights: TunedNight[] = [];
  let rung = await search.find(1, "idle", IDLE_AIM, 0);
  for (const night of nightsOf(map)) {
    onProgress?.((night - 0.8) / map.nights.length);
    const aim = aimFor(night, map.nights.length);
    rung = await search.find(night, "casual", aim, rung);
    onProgress?.((night - 0.3) / map.nights.length);
    const levels = ladder.levelsAt(rung);
    const proofs = PROOF_BOTS.map((bot): Batch => ({ night, bot, levels, ...PROOF }));
    const tallies = await crew.play(map, proofs, { signal });
    const [casual, expert, idle] = proofs.map((proof, i) => resultOf(map, proof, tallies[i]));
    const fit = { night, levels, aim, casual, expert, idle };
    const reason = objection(map, fit, rung === ladder.top);
    if (reason) return { ok: false, reason };
    nights.push(fit);
  }
  return { ok: true, nights };
}
