import { signal } from "@preact/signals";
import { analyze, type Progress } from "../../analysis/analyze.ts";
import { stopIfAborted } from "../../analysis/worker-pool.ts";
import type { Result } from "../../analysis/result.ts";
import { tune, type TunedNight } from "../../analysis/tune.ts";
import type { Remark } from "../../analysis/verdict.ts";
import type { GameMap } from "../../building/game-map.ts";
import { releaseWebPool, webPool } from "./web-pool.ts";

export const RUNS = 400;

/** A drag or a typed word is many edits, and only the last one is worth playing. */
const SETTLE_MS = 120;

/** A large map's charts cost more to draw, so they are redrawn less often. */
function redrawMs({ rooms, nights }: GameMap): number {
  return 200 + 2 * rooms.length + 10 * nights.length;
}

export interface Task {
  kind: "analysis" | "tuning";
  /** From 0 to 1. */
  done: number;
}

/** Results with the map that they describe, which an edit may since have replaced. */
export interface Findings {
  map: GameMap;
  results: Result[];
  complete: boolean;
}

/** Runs one task at a time on the workers, and holds what the panel shows. */
export class Analyst {
  readonly task = signal<Task | null>(null);
  readonly findings = signal<Findings | null>(null);
  readonly note = signal<Remark | null>(null);
  private stopper = new AbortController();

  /** The old findings stay until the new map has an estimate. */
  async analyze(map: GameMap): Promise<void> {
    const settleMs = this.findings.value ? SETTLE_MS : 0;
    await this.run("analysis", async (stop) => {
      await new Promise((resolve) => setTimeout(resolve, settleMs));
      stopIfAborted(stop);
      let drawnMs = -Infinity;
      const onProgress = (progress: Progress): void => {
        if (!progress.estimated || performance.now() - drawnMs < redrawMs(map)) return;
        drawnMs = performance.now();
        this.task.value = { kind: "analysis", done: progress.done };
        this.findings.value = { map, results: progress.results(), complete: false };
      };
      const results = await analyze(map, webPool(), { runs: RUNS, signal: stop, onProgress });
      this.findings.value = { map, results, complete: true };
    });
  }

  /** Null if it was canceled, or if the map cannot be tuned, which the note then explains. */
  async tune(map: GameMap): Promise<TunedNight[] | null> {
    this.note.value = null;
    const tuning = await this.run("tuning", (stop) =>
      tune(map, webPool(), {
        signal: stop,
        onProgress: (done) => (this.task.value = { kind: "tuning", done }),
      }),
    );
    if (tuning?.ok === false) this.complain(`The levels are unchanged. ${tuning.reason}`);
    return tuning?.ok ? tuning.nights : null;
  }

  complain(text: string): void {
    this.note.value = { text, trouble: true };
  }

  cancel(): void {
    this.stopper.abort();
    this.task.value = null;
  }

  close(): void {
    this.cancel();
    releaseWebPool();
  }

  private async run<T>(
    kind: Task["kind"],
    job: (stop: AbortSignal) => Promise<T>,
  ): Promise<T | null> {
    this.stopper.abort();
    const { signal: stop } = (this.stopper = new AbortController());
    this.task.value = { kind, done: 0 };
    try {
      return await job(stop);
    } catch (error) {
      if (!stop.aborted) this.complain(`The ${kind} failed. ${(error as Error).message}`);
      return null;
    } finally {
      if (!stop.aborted) this.task.value = null;
    }
  }
}
