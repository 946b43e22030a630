import { type Remote, wrap } from "comlink";
import type { PORTER } from "./porter.ts";

type Porter = Remote<typeof PORTER>;

let hired: { porter: Porter; broken: Promise<never> } | null = null;

function hire(): NonNullable<typeof hired> {
  const worker = new Worker(new URL("./porter-worker.ts", import.meta.url), { type: "module" });
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = (event): void => {
      event.preventDefault();
      worker.terminate();
      hired = null;
      reject(new Error("The code that reads files could not be loaded. Check the connection."));
    };
  });
  return { porter: wrap(worker), broken };
}

export function withPorter<T>(work: (porter: Porter) => Promise<T>): Promise<T> {
  const { porter, broken } = (hired ??= hire());
  return Promise.race([work(porter), broken]);
}
