import { useEffect, useMemo, useState } from "preact/hooks";
import type { Winding } from "../replay/winding.ts";

/** Long enough that a usual tape is done in one turn, and short enough that a key is soon heard. */
const TURN_MS = 80;

export type Wound<Result> = IteratorResult<number, Result>;

function takeTurn<Result>(winding: Winding<Result>): Wound<Result> {
  const endMs = performance.now() + TURN_MS;
  let step = winding.next();
  while (!step.done && performance.now() < endMs) step = winding.next();
  return step;
}

/**
 * Does work in turns, between which the page goes on answering. The first turn is taken at once.
 * The work is dropped when `inputs` change or the component goes.
 */
export function useWinding<Result>(start: () => Winding<Result>, inputs: unknown[]): Wound<Result> {
  const [, redraw] = useState<unknown>();
  const work = useMemo(() => {
    const winding = start();
    return { winding, step: takeTurn(winding) };
  }, inputs);
  useEffect(() => {
    if (work.step.done) return;
    let timer = setTimeout(function turn(): void {
      redraw((work.step = takeTurn(work.winding)));
      if (!work.step.done) timer = setTimeout(turn);
    });
    return () => clearTimeout(timer);
  }, [work]);
  return work.step;
}
