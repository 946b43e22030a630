import type { JSX } from "preact";
import { durationLabel } from "../../core/time.ts";
import { type NightRequest, nightTitle } from "../../modes/night-request.ts";
import { keepUnfinished } from "../../save/unfinished.ts";
import { browserStore } from "../../ui/browser-store.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { play, toTitle } from "../flow.ts";

export function ResumeOffer({ id, request }: { id: number; request: NightRequest }): JSX.Element {
  const giveUp = (): void => {
    keepUnfinished(browserStore, id, null);
    toTitle();
  };
  return (
    <Menu label="Unfinished night" class="card" onBack={toTitle}>
      <h1>You left your post</h1>
      <p>
        {nightTitle(request)} in {request.place.map.name} stopped after{" "}
        {durationLabel(request.resume?.endSeconds ?? 0)}. Everyone is where you left them.
      </p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => play({ ...request, keptAs: id })}>
          Resume the night
        </button>
        <button type="button" onClick={giveUp}>
          Give it up
        </button>
      </div>
    </Menu>
  );
}
