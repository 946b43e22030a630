import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Reading } from "../model/sheet.ts";
import { Analyst } from "./analyst.ts";

/** An analyst that lasts as long as its map is open, so that tuning goes on behind other panes. */
export function useAnalyst(reading: ReadonlySignal<Reading>): Analyst {
  const analyst = useMemo(() => new Analyst(), [reading]);
  useEffect(() => {
    const stop = reading.subscribe(() => analyst.noteEdit());
    return () => {
      stop();
      analyst.close();
    };
  }, [analyst]);
  return analyst;
}
