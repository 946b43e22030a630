/** One web worker for each core, shared by every analysis for as long as the panel is in use. */
import { wrap } from "comlink";
import { WorkerPool } from "../../analysis/worker-pool.ts";
import type { NightWorker } from "../../analysis/night-worker.ts";

/** Long enough that a look at another pane does not cost a fresh start. */
const LINGER_MS = 60_000;

let hired: { pool: WorkerPool; workers: Worker[] } | null = null;
let dismissal: ReturnType<typeof setTimeout> | undefined;

function dismiss(): void {
  hired?.workers.forEach((worker) => worker.terminate());
  hired = null;
}

function hire(): { pool: WorkerPool; workers: Worker[] } {
  const workers = Array.from(
    { length: navigator.hardwareConcurrency || 2 },
    () => new Worker(new URL("./analysis-worker.ts", import.meta.url), { type: "module" }),
  );
  const broken = new Promise<never>((_, reject) => {
    for (const worker of workers) {
      worker.onerror = (event): void => {
        event.preventDefault();
        if (hired?.workers === workers) dismiss();
        reject(new Error(event.message || "The bots' workers could not be loaded."));
      };
    }
  });
  const lanes = workers.map((worker) => wrap<NightWorker>(worker));
  return { pool: new WorkerPool(lanes, broken), workers };
}

export function webPool(): WorkerPool {
  clearTimeout(dismissal);
  return (hired ??= hire()).pool;
}

export function releaseWebPool(): void {
  clearTimeout(dismissal);
  dismissal = setTimeout(dismiss, LINGER_MS);
}
