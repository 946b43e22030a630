import { signal } from "@preact/signals";
import { analyze, type Progress } from "../../analysis/analyze.ts";
import { stopIfAborted } from "../../analysis/worker-pool.ts";
import type { Result } from "../../analysis/result.ts";
import { percentLabel } from "../../analysis/rates.ts";
import { withLevels } from "../../analysis/write-levels.ts";
import { tune } from "../../analysis/tune.ts";
import type { Remark } from "../../analysis/verdict.ts";
import type { GameMap } from "../../building/game-map.ts";
import { notify } from "../../ui/kit/notices.tsx";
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
  /** Whether its panel is in sight. */
  private shown = false;

  get tuning(): boolean {
    return this.task.value?.kind === "tuning";
  }

  show(): void {
    this.shown = true;
  }

  /** An analysis stops with its panel. Tuning goes on, and says when it is done. */
  hide(): void {
    this.shown = false;
    if (this.tuning) return;
    this.note.value = null;
    this.close();
  }

  noteEdit(): void {
    this.note.value = null;
    if (!this.tuning) return;
    this.tell({ text: "The edit stopped the tuning.", trouble: true });
    this.cancel();
  }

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

  /** Hands on the text with its new levels, unless it is canceled or cannot be tuned. */
  async tune(map: GameMap, text: string, onTuned: (text: string) => void): Promise<void> {
    this.note.value = null;
    const tuning = await this.run("tuning", (stop) =>
      tune(map, webPool(), {
        signal: stop,
        onProgress: (done) => (this.task.value = { kind: "tuning", done }),
      }),
    );
    if (!this.shown) releaseWebPool();
    if (!tuning) return;
    if (!tuning.ok) return this.complain(`The levels are unchanged. ${tuning.reason}`);
    const levels = tuning.nights.map((night) => night.levels);
    const tuned = withLevels(text, levels);
    if (tuned === null) return this.complain("Mend the errors in the text, then tune again.");
    onTuned(tuned);
    const rates = tuning.nights.map(({ casual }) => percentLabel(casual.winRate)).join(", ");
    this.tell({ text: `Tuned. The casual bot wins about ${rates}.`, trouble: false });
  }

  cancel(): void {
    this.stopper.abort();
    this.task.value = null;
  }

  close(): void {
    if (this.tuning) notify("The map was closed before it was tuned. Its levels are unchanged.");
    this.cancel();
    releaseWebPool();
  }

  private complain(text: string): void {
    this.tell({ text, trouble: true });
  }

  private tell(remark: Remark): void {
    if (this.shown) this.note.value = remark;
    else notify(remark.text);
  }

  private async run<T>(
    kind: Task["kind"],
    job: (stop: AbortSignal) => Promise<T>,
  ): Promise<T | null> {
    this.stopper.abort();
    const { signal: stop } = (this.stopper = new AbortController());
    this.task.value = { kind, done: 0 };
    try {
      const result = await job(stop);
      return stop.aborted ? null : result;
    } catch (error) {
      if (!stop.aborted) this.complain(`The ${kind} failed. ${(error as Error).message}`);
      return null;
    } finally {
      if (!stop.aborted) this.task.value = null;
    }
  }
}
