import { BOT_NAMES } from "../bots/registry.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Batch } from "./batch.ts";
import type { WorkerPool, StopSignal } from "./worker-pool.ts";
import { type Result, resultOf } from "./result.ts";
import type { Tally } from "./tally.ts";

export interface Progress {
  /** From 0 to 1. */
  done: number;
  /** Whether every night and bot has been played at least once. */
  estimated: boolean;
  /** The results so far, worked out only when asked for. */
  results(): Result[];
}

export interface AnalysisRequest {
  /** For each night and bot, on the seeds from `firstSeed` up. */
  runs: number;
  firstSeed?: number;
  /** From 1. All of them unless given. */
  nights?: readonly number[];
  bots?: readonly string[];
  signal?: StopSignal;
  onProgress?: (progress: Progress) => void;
}

export function nightsOf(map: GameMap): number[] {
  return map.nights.map((_, index) => index + 1);
}

/** One result for each night and bot. Rejects with `Canceled` once the signal is aborted. */
export async function analyze(
  map: GameMap,
  pool: WorkerPool,
  request: AnalysisRequest,
): Promise<Result[]> {
  const { runs, firstSeed = 1, nights = nightsOf(map), bots = BOT_NAMES, signal } = request;
  const batches = nights.flatMap((night) =>
    bots.map((bot): Batch => ({ night, bot, firstSeed, runs })),
  );
  const results = (tallies: readonly Tally[]): Result[] =>
    batches.map((batch, i) => resultOf(map, batch, tallies[i]));
  const onTallies = (tallies: readonly Tally[]): void =>
    request.onProgress?.({
      done: tallies.reduce((played, tally) => played + tally.runs, 0) / (runs * batches.length),
      estimated: tallies.every((tally) => tally.runs > 0),
      results: () => results(tallies),
    });
  return results(await pool.play(map, batches, { signal, onTallies }));
}
