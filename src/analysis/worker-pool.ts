import type { GameMap } from "../building/game-map.ts";
import type { Batch } from "./batch.ts";
import { addTally, emptyTally, type Tally } from "./tally.ts";

/** A `NightWorker`, in this thread or in another. */
export interface Lane {
  play(batch: Batch, map: GameMap | null): Tally | Promise<Tally>;
}

/** An `AbortSignal` fits. */
export interface StopSignal {
  readonly aborted: boolean;
}

export class Canceled extends Error {
  constructor() {
    super("Canceled.");
  }
}

export function stopIfAborted(signal?: StopSignal): void {
  if (signal?.aborted) throw new Canceled();
}

export interface PoolOptions {
  signal?: StopSignal;
  /** The tallies so far. They go on changing after the call. */
  onTallies?: (tallies: readonly Tally[]) => void;
}

/** The first round is about this many nights in all, however many batches share them. */
const FIRST_ROUND_RUNS = 60;
const MOST_CHUNK_RUNS = 200;

/** Deals batches out in growing chunks, a round at a time, so that all have an early estimate. */
function* chunksOf(batches: readonly Batch[]): Generator<[index: number, chunk: Batch], void> {
  const mostRuns = Math.max(0, ...batches.map(({ runs }) => runs));
  const firstSize = Math.ceil(FIRST_ROUND_RUNS / Math.max(4, batches.length));
  for (let dealt = 0; dealt < mostRuns;) {
    const size = Math.min(MOST_CHUNK_RUNS, Math.max(firstSize, dealt));
    for (const [index, batch] of batches.entries()) {
      const runs = Math.min(size, batch.runs - dealt);
      if (runs > 0) yield [index, { ...batch, firstSeed: batch.firstSeed + dealt, runs }];
    }
    dealt += size;
  }
}

/** Shares nights among workers. Each seed is played once, so their number changes no result. */
export class WorkerPool {
  private readonly lanes: readonly Lane[];
  private readonly broken: Promise<never>;
  private readonly mapsSent = new Map<Lane, GameMap>();

  /** `broken` rejects if a worker dies, since its answer would then never come. */
  constructor(lanes: readonly Lane[], broken = new Promise<never>(() => {})) {
    this.lanes = lanes;
    this.broken = broken;
    broken.catch(() => {});
  }

  /** One tally for each batch. Rejects with `Canceled` once the signal is aborted. */
  async play(map: GameMap, batches: readonly Batch[], options: PoolOptions = {}): Promise<Tally[]> {
    const tallies = batches.map(() => emptyTally(map));
    const chunks = chunksOf(batches);
    const work = async (lane: Lane): Promise<void> => {
      // A lane that throws closes the generator, which stops the others too.
      for (const [index, chunk] of chunks) {
        while (chunk.runs > 0) {
          stopIfAborted(options.signal);
          const part = await this.send(lane, map, chunk);
          stopIfAborted(options.signal);
          chunk.firstSeed += part.runs;
          chunk.runs -= part.runs;
          addTally(tallies[index], part);
          options.onTallies?.(tallies);
        }
      }
    };
    await Promise.race([this.broken, Promise.all(this.lanes.map(work))]);
    return tallies;
  }

  private send(lane: Lane, map: GameMap, chunk: Batch): Tally | Promise<Tally> {
    const known = this.mapsSent.get(lane) === map;
    this.mapsSent.set(lane, map);
    return lane.play(chunk, known ? null : map);
  }
}
