import { useLayoutEffect, useState } from "preact/hooks";
import { go, type NightStep } from "../flow.ts";

/**
 * Pauses when keys stop reaching the page, as after a click beside the frame that holds it. A night
 * that is still loading pauses once it begins.
 */
export function usePauseOnBlur(step: NightStep | null): void {
  const [away, setAway] = useState(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener("blur", () => setAway(true), { signal });
    addEventListener("focus", () => setAway(false), { signal });
    return () => stop.abort();
  }, []);
  useLayoutEffect(() => {
    if (!away || step === "loading") return;
    go({ type: "pause" });
    // Once only, since a gamepad can resume without the focus.
    setAway(false);
  }, [away, step]);
}
