/** Steering with a finger or the mouse on the screen itself. */
import type { Heading, Spot } from "../rules/grid.ts";

const SWIPE_PIXELS = 18;

function headingOf(across: number, along: number): Heading {
  if (Math.abs(across) > Math.abs(along)) return across < 0 ? "left" : "right";
  return along < 0 ? "up" : "down";
}

/**
 * A drag steers its own way, again at each bend. A tap steers toward its side of the guard, whose
 * place on the page `guardAt` gives. Returns the function that stops it.
 */
export function listenToSwipes(
  surface: HTMLElement,
  guardAt: () => Spot,
  steer: (heading: Heading) => void,
): () => void {
  const stop = new AbortController();
  const drags = new Map<number, { x: number; y: number; heading: Heading | null }>();
  const on = (
    type: `pointer${"down" | "move" | "up" | "cancel"}`,
    handle: (event: PointerEvent) => void,
  ): void => surface.addEventListener(type, handle, { signal: stop.signal });

  on("pointerdown", ({ pointerId, clientX, clientY, isTrusted }) => {
    if (isTrusted) surface.setPointerCapture(pointerId);
    drags.set(pointerId, { x: clientX, y: clientY, heading: null });
  });
  on("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const drag = drags.get(pointerId);
    if (!drag || Math.hypot(x - drag.x, y - drag.y) < SWIPE_PIXELS) return;
    const heading = headingOf(x - drag.x, y - drag.y);
    if (heading !== drag.heading) steer(heading);
    drags.set(pointerId, { x, y, heading });
  });
  on("pointerup", ({ pointerId, clientX, clientY }) => {
    const [x, y] = guardAt();
    if (drags.get(pointerId)?.heading === null) steer(headingOf(clientX - x, clientY - y));
    drags.delete(pointerId);
  });
  on("pointercancel", ({ pointerId }) => drags.delete(pointerId));
  return () => stop.abort();
}
