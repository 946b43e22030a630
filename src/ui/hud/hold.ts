import type { Action } from "../../input/actions.ts";
import { press, release } from "../../input/controls.ts";

/** A quick tap on a light still shows the doorway for long enough to read it. */
const SHORTEST_HOLD_MS = 450;

let presses = 0;

/** Holds an action as a key would, until this pointer lifts. */
export function holdWhilePressed(event: PointerEvent, action: Action): void {
  if (event.button !== 0) return;
  const source = `pointer ${presses++}`;
  const stop = new AbortController();
  const lift = ({ pointerId, timeStamp }: PointerEvent): void => {
    if (pointerId !== event.pointerId) return;
    stop.abort();
    const leftMs = SHORTEST_HOLD_MS - (timeStamp - event.timeStamp);
    if (leftMs > 0) setTimeout(() => release(source), leftMs);
    else release(source);
  };
  addEventListener("pointerup", lift, { signal: stop.signal });
  addEventListener("pointercancel", lift, { signal: stop.signal });
  press(source, action);
}

/** For a screen reader or the Enter key, which can click but cannot hold. */
export function tap(action: Action): void {
  const source = `pointer ${presses++}`;
  press(source, action);
  setTimeout(() => release(source), 2 * SHORTEST_HOLD_MS);
}
