/** The workshop, on a thread of its own where the page may start one. */
import { type Remote, wrap } from "comlink";
import type { Workshop } from "./workshop.ts";
// Inline, so that a game in one HTML file has it too.
// oxlint-disable-next-line import/default -- Vite makes the default export.
import WorkshopWorker from "./workshop-worker.ts?worker&inline";

/** In an object, since a promise would ask a bare proxy for its `then`. */
type Hired = { workshop: Workshop | Remote<Workshop> };

let hired: Promise<Hired> | null = null;

function onItsOwnThread(): Promise<Hired> {
  return new Promise((resolve, reject) => {
    const worker = new WorkshopWorker();
    worker.addEventListener("message", () => resolve({ workshop: wrap<Workshop>(worker) }), {
      once: true,
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    });
  });
}

async function onThisThread(): Promise<Hired> {
  return { workshop: new (await import("./workshop.ts")).Workshop() };
}

export function hireWorkshop(): Promise<Hired> {
  return (hired ??= onItsOwnThread().catch(onThisThread));
}
