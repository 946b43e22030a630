import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { durationLabel } from "../../core/time.ts";
import {
  isBarelyBegun,
  isRanked,
  retryOf,
  type NightRequest,
  nightTitle,
} from "../../modes/night-request.ts";
import { ControlsSummary } from "../../tool-ui/controls-summary.tsx";
import { SoundLog } from "../../ui/hud/sound-log.tsx";
import { Confirm } from "../../ui/kit/confirm.tsx";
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

type Discard = "Start over" | "Give it up";

export function PauseMenu({ loop: { live, records } }: { loop: NightLoop }): JSX.Element | null {
  const { request, night, xray } = live;
  const [asking, setAsking] = useState<Discard | null>(null);
  const [listening, setListening] = useState(false);
  const seconds = night.nowMs / 1000;

  // A night that is over has nothing to pause, so this skips the rest of its ending.
  useLayoutEffect(() => {
    if (night.outcome) go({ type: "over" });
  }, []);
  if (night.outcome) return null;

  function discard(how: Discard): void {
    records.giveUp();
    if (how === "Start over") play(retryOf(request));
    else leave(request);
  }

  const discardButton = (how: Discard): JSX.Element => (
    <button
      type="button"
      onClick={() => (records.resumable && !isBarelyBegun(seconds) ? setAsking : discard)(how)}
    >
      {how}
    </button>
  );

  if (listening) {
    const close = (): void => setListening(false);
    return <SoundLog map={night.map} cues={live.cuesHeard()} seconds={seconds} onBack={close} />;
  }
  if (asking) {
    return (
      <Confirm
        question={`${asking}?`}
        cost={`You have lasted ${durationLabel(seconds)}, and will not be able to resume this night.`}
        yes={asking}
        onYes={() => discard(asking)}
        onCancel={() => setAsking(null)}
      />
    );
  }
  return (
    <Menu label="Paused" class="card paused" modal onBack={resume} onPause={resume}>
      <h1>Paused</h1>
      <div class="beside">
        <div class="entries">
          <button type="button" onClick={resume}>
            Resume
          </button>
          {discardButton("Start over")}
          <button type="button" onClick={() => setListening(true)}>
            Sounds heard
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
          {records.resumable && discardButton("Give it up")}
          <LeaveButton request={request} />
        </div>
        <ControlsSummary map={night.map} />
      </div>
      <small>
        {nightTitle(request)} in {night.map.name}, seed {night.setup.seed}
      </small>
      {isRanked(request.mode) && records.whyUnranked && <small>{records.whyUnranked}</small>}
    </Menu>
  );
}
