import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Shift, shiftTitle } from "../../modes/shift.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { go } from "../flow.ts";
import { Loading } from "../screens/trouble.tsx";
import { leave } from "./pause-menu.tsx";

const SHOWN_MS = 2500;

function begin(): void {
  go({ type: document.hidden ? "pause" : "begin" });
}

/** It shows while the night loads, and a little longer. */
export function IntroCard({ shift, ready }: { shift: Shift; ready: boolean }): JSX.Element {
  useEffect(() => {
    const timer = ready ? setTimeout(begin, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [ready]);
  if (shift.mode === "direct" || shift.mode === "playtest" || shift.resume) return <Loading />;
  return (
    <Menu label={shiftTitle(shift)} class="card intro" onBack={() => leave(shift)}>
      <p class="clock">12:00 AM</p>
      <h1>{shiftTitle(shift)}</h1>
      <p class="faint">{shift.place.map.name}</p>
      <button type="button" aria-disabled={!ready} onClick={begin}>
        {ready ? "Clock in" : "Loading"}
      </button>
    </Menu>
  );
}
