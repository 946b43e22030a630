/** The file processor, on a thread of its own where the page may start one. */
import { type Remote, wrap } from "comlink";
import type { FileProcessor } from "./file-processor.ts";
// Inline, so that a game in one HTML file has it too.
// oxlint-disable-next-line import/default -- Vite makes the default export.
import ProcessorWorker from "./processor-worker.ts?worker&inline";

/** In an object, since a promise would ask a bare proxy for its `then`. */
type Hired = { processor: FileProcessor | Remote<FileProcessor> };

let hired: Promise<Hired> | null = null;

function onItsOwnThread(): Promise<Hired> {
  return new Promise((resolve, reject) => {
    const worker = new ProcessorWorker();
    worker.addEventListener("message", () => resolve({ processor: wrap<FileProcessor>(worker) }), {
      once: true,
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    });
  });
}

async function onThisThread(): Promise<Hired> {
  return { processor: new (await import("./file-processor.ts")).FileProcessor() };
}

export function startProcessor(): Promise<Hired> {
  return (hired ??= onItsOwnThread().catch(onThisThread));
}
