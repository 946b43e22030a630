/** One web worker for each core, shared by every analysis for as long as the panel is in use. */
import { wrap } from "comlink";
import { Crew } from "../../analysis/crew.ts";
import type { Station } from "../../analysis/station.ts";

/** Long enough that a look at another pane does not cost a fresh start. */
const LINGER_MS = 60_000;

let hired: { crew: Crew; workers: Worker[] } | null = null;
let dismissal: ReturnType<typeof setTimeout> | undefined;

function dismiss(): void {
  hired?.workers.forEach((worker) => worker.terminate());
  hired = null;
}

function hire(): { crew: Crew; workers: Worker[] } {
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
  const lanes = workers.map((worker) => wrap<Station>(worker));
  return { crew: new Crew(lanes, broken), workers };
}

export function webCrew(): Crew {
  clearTimeout(dismissal);
  return (hired ??= hire()).crew;
}

export function releaseWebCrew(): void {
  clearTimeout(dismissal);
  dismissal = setTimeout(dismiss, LINGER_MS);
}
