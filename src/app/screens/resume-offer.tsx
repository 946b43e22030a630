import type { JSX } from "preact";
import { durationLabel } from "../../core/time.ts";
import { type Shift, shiftTitle } from "../../modes/shift.ts";
import { keepUnfinished } from "../../save/unfinished.ts";
import { browserStore } from "../../ui/browser-store.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { play, toTitle } from "../flow.ts";

export function ResumeOffer({ id, shift }: { id: number; shift: Shift }): JSX.Element {
  const giveUp = (): void => {
    keepUnfinished(browserStore, id, null);
    toTitle();
  };
  return (
    <Menu label="Unfinished night" class="card" onBack={toTitle}>
      <h1>You left your post</h1>
      <p>
        {shiftTitle(shift)} in {shift.place.map.name} stopped after{" "}
        {durationLabel(shift.resume?.endSeconds ?? 0)}. Everyone is where you left them.
      </p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => play({ ...shift, keptAs: id })}>
          Resume the night
        </button>
        <button type="button" onClick={giveUp}>
          Give it up
        </button>
      </div>
    </Menu>
  );
}
