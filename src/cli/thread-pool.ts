/** What `analyze` and `tune` share: threads, a progress bar and Ctrl-C. */
import { availableParallelism } from "node:os";
import { Option } from "commander";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { Canceled, WorkerPool } from "../analysis/worker-pool.ts";
import type { NightWorker } from "../analysis/night-worker.ts";
import type { GameMap } from "../building/game-map.ts";
import { graphsSizeOf } from "../building/variant.ts";
import { wholeNumber } from "./options.ts";
import { clearProgress, progressBar } from "./progress.ts";
import { startWorker } from "./threads.ts";

const MOST_JOBS = 256;
/** Each thread has a heap of its own, and with the main one they must fit in 1 GB. */
const ALL_THREADS_MB = 750;
const BARE_THREAD_MB = 45;
const GRAPHS_SIZE_PER_MB = 300;
/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED_STATUS = 130;

export interface ThreadWork {
  pool: WorkerPool;
  signal: AbortSignal;
  /** From 0 to 1. */
  showProgress: (done: number) => void;
}

export interface ThreadPlan {
  /** What the progress bar says. */
  label: string;
  map: GameMap;
  /** The most threads that are wanted. */
  jobs: number;
  /** A module that plays in place of the built-in bots. */
  botFile?: string;
}

/** Threads beyond the cores would only take memory. */
export function threadCount(jobs: number, map: GameMap, cores = availableParallelism()): number {
  const threadMb = BARE_THREAD_MB + graphsSizeOf(map) / GRAPHS_SIZE_PER_MB;
  return Math.min(jobs, cores, Math.floor(ALL_THREADS_MB / threadMb));
}

export function jobsOption(): Option {
  return new Option("--jobs <J>", "the most threads to use; the result is the same for any number")
    .argParser(wholeNumber(1, MOST_JOBS))
    .default(availableParallelism(), "one for each core");
}

/** Runs `work` on fresh threads. Null if Ctrl-C canceled it, with the exit status set to match. */
export async function withThreads<T>(
  { label, map, jobs, botFile }: ThreadPlan,
  work: (threads: ThreadWork) => Promise<T>,
): Promise<T | null> {
  const stopper = new AbortController();
  const interrupt = (): void => stopper.abort();
  process.on("SIGINT", interrupt);
  const workers = Array.from({ length: threadCount(jobs, map) }, () =>
    startWorker("analysis-worker", { workerData: { botFile } }),
  );
  const broken = new Promise<never>((_, reject) => {
    const quit = (): void => reject(new Error(`${botFile ?? "Something"} ended a thread early.`));
    for (const worker of workers) worker.on("error", reject).on("exit", quit);
    stopper.signal.onabort = (): void => reject(new Canceled());
  });
  const lanes = workers.map((worker) => wrap<NightWorker>(nodeEndpoint(worker)));
  const showProgress = progressBar(label);
  try {
    showProgress(0);
    return await work({
      pool: new WorkerPool(lanes, broken),
      signal: stopper.signal,
      showProgress,
    });
  } catch (error) {
    if (!(error instanceof Canceled)) throw error;
    process.exitCode = INTERRUPTED_STATUS;
    return null;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
    process.off("SIGINT", interrupt);
    clearProgress();
    if (process.exitCode === INTERRUPTED_STATUS) console.error("Canceled.");
  }
}
