import type { JSX } from "preact";
import { retryOf, type Shift, shiftTitle } from "../../modes/shift.ts";
import { ControlsSummary } from "../../ui/hud/controls-summary.tsx";
import { Menu } from "../../ui/kit/menu.tsx";
import { toggleFullScreen } from "../devices.ts";
import { go, play } from "../flow.ts";
import type { Watch } from "./watch.ts";

export function leave({ mode }: Shift): void {
  go({ type: mode === "playtest" ? "to-editor" : "title" });
}

export function LeaveButton({ shift }: { shift: Shift }): JSX.Element {
  return (
    <button type="button" onClick={() => leave(shift)}>
      {shift.mode === "playtest" ? "Back to the editor (F4)" : "Title screen"}
    </button>
  );
}

function resume(): void {
  go({ type: "resume" });
}

export function PauseMenu({ watch: { session } }: { watch: Watch }): JSX.Element {
  const { shift, night, xray } = session;
  return (
    <Menu label="Paused" class="card paused" modal onBack={resume} onPause={resume}>
      <h1>Paused</h1>
      <div class="beside">
        <div class="entries">
          <button type="button" onClick={resume}>
            Resume
          </button>
          <button type="button" onClick={() => play(retryOf(shift))}>
            Start over
          </button>
          <button type="button" onClick={() => go({ type: "open", page: "options" })}>
            Options
          </button>
          <button
            type="button"
            aria-pressed={xray.value}
            onClick={() => session.showXray(!xray.value)}
          >
            X-ray <span class="note">{xray.value ? "on" : "not ranked"}</span>
          </button>
          <button type="button" onClick={toggleFullScreen}>
            Full screen
          </button>
          <LeaveButton shift={shift} />
        </div>
        <ControlsSummary map={night.map} />
      </div>
      <small>
        {shiftTitle(shift)} in {night.map.name}, seed {night.setup.seed}
      </small>
    </Menu>
  );
}
