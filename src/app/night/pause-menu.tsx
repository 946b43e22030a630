import type { JSX } from "preact";
import { retryOf, type NightRequest, nightTitle } from "../../modes/night-request.ts";
import { ControlsSummary } from "../../ui/hud/controls-summary.tsx";
import { Menu } from "../../ui/kit/menu.tsx";
import { toggleFullScreen } from "../devices.ts";
import { go, play } from "../flow.ts";
import type { NightLoop } from "./night-loop.ts";

export function leave({ mode }: NightRequest): void {
  go({ type: mode === "playtest" ? "to-editor" : "title" });
}

export function LeaveButton({ request }: { request: NightRequest }): JSX.Element {
  return (
    <button type="button" onClick={() => leave(request)}>
      {request.mode === "playtest" ? "Back to the editor (F4)" : "Title screen"}
    </button>
  );
}

function resume(): void {
  go({ type: "resume" });
}

export function PauseMenu({ loop: { live } }: { loop: NightLoop }): JSX.Element {
  const { request, night, xray } = live;
  return (
    <Menu label="Paused" class="card paused" modal onBack={resume} onPause={resume}>
      <h1>Paused</h1>
      <div class="beside">
        <div class="entries">
          <button type="button" onClick={resume}>
            Resume
          </button>
          <button type="button" onClick={() => play(retryOf(request))}>
            Start over
          </button>
          <button type="button" onClick={() => go({ type: "open", page: "options" })}>
            Options
          </button>
          <button
            type="button"
            aria-pressed={xray.value}
            onClick={() => live.showXray(!xray.value)}
          >
            X-ray <span class="note">{xray.value ? "on" : "not ranked"}</span>
          </button>
          <button type="button" onClick={toggleFullScreen}>
            Full screen
          </button>
          <LeaveButton request={request} />
        </div>
        <ControlsSummary map={night.map} />
      </div>
      <small>
        {nightTitle(request)} in {night.map.name}, seed {night.setup.seed}
      </small>
    </Menu>
  );
}
