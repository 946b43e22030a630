import { Worker, type WorkerOptions } from "node:worker_threads";
import { FROM_SOURCE } from "./package-paths.ts";

/** Starts src/cli/NAME.ts in a thread. The build bundles every file whose name ends in -worker. */
export function startWorker(name: `${string}-worker`, options: WorkerOptions = {}): Worker {
  const entry = new URL(`${name}.${FROM_SOURCE ? "ts" : "js"}`, import.meta.url);
  if (!FROM_SOURCE) return new Worker(entry, options);
  // A thread does not inherit the hook that lets Node read TypeScript.
  const hook = JSON.stringify(import.meta.resolve("tsx/esm/api"));
  const script = `import(${hook}).then((tsx) => (tsx.register(), import(${JSON.stringify(entry)})));`;
  return new Worker(script, { ...options, eval: true });
}
