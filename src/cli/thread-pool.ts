/** What `analyze` and `tune` share: threads, a progress bar and Ctrl-C. */
import { availableParallelism } from "node:os";
import { Option } from "commander";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { Canceled, WorkerPool } from "../analysis/worker-pool.ts";
import type { NightWorker } from "../analysis/night-worker.ts";
import { bar } from "../analysis/text-charts.ts";
import { wholeNumber } from "./options.ts";
import { startWorker } from "./threads.ts";

const MOST_JOBS = 256;
/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED_STATUS = 130;

export interface ThreadWork {
  pool: WorkerPool;
  signal: AbortSignal;
  /** From 0 to 1. */
  showProgress: (done: number) => void;
}

export function jobsOption(): Option {
  return new Option("--jobs <J>", "how many threads to use; the result is the same for any number")
    .argParser(wholeNumber(1, MOST_JOBS))
    .default(availableParallelism(), "one for each core");
}

/** A terminal gets one line that moves, and a log a line for each quarter. */
function progressBar(label: string): (done: number) => void {
  const { stderr } = process;
  const step = stderr.isTTY ? 1 : 25;
  let shown = -1;
  return (done) => {
    const percent = Math.floor((done * 100) / step) * step;
    if (percent <= shown) return;
    shown = percent;
    stderr.write(stderr.isTTY ? `\r${label} ${bar(done)} ${percent}%` : `${label} ${percent}%\n`);
  };
}

/** Runs `work` on fresh threads. Null if Ctrl-C canceled it, with the exit status set to match. */
export async function withThreads<T>(
  label: string,
  jobs: number,
  work: (threads: ThreadWork) => Promise<T>,
): Promise<T | null> {
  const stopper = new AbortController();
  const interrupt = (): void => stopper.abort();
  process.on("SIGINT", interrupt);
  const workers = Array.from({ length: jobs }, () => startWorker("analysis-worker"));
  const broken = new Promise<never>((_, reject) => {
    for (const worker of workers) worker.on("error", reject);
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
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
    if (process.exitCode === INTERRUPTED_STATUS) console.error("Canceled.");
  }
}
