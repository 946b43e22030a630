import type { JSX } from "preact";
import { packLink } from "../core/link.ts";
import { type Tape, writeTape } from "../replay/tape.ts";
import { copyLink, download } from "../ui/kit/files.ts";
import type { Reel } from "./reel.ts";
import type { Transport } from "./use-transport.ts";

interface DeckProps {
  reel: Reel;
  transport: Transport;
  onExit: () => void;
}

function fileNameOf({ map, setup }: Tape): string {
  const place = map.id.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40);
  const night = setup.endless ? "endless" : `night-${setup.night}`;
  return `${place}-${night}-seed-${setup.seed}.tape.json`;
}

/** The tape player's buttons. None is ever disabled, which would drop a gamepad's focus. */
export function Deck({ reel, transport, onExit }: DeckProps): JSX.Element {
  const { tape, cues, debrief } = reel;
  const { missedCue } = debrief;
  const { seconds, playing, speed } = transport;
  const lastCue = (): number => cues.findLast(({ t }) => t < seconds)?.t ?? reel.startSeconds;
  const nextCue = (): number => cues.find(({ t }) => t > seconds)?.t ?? reel.endSeconds;
  return (
    <div class="buttons tape-deck">
      <button type="button" class="primary tape-play" data-first onClick={transport.toggle}>
        {playing ? "Pause" : "Play"}
      </button>
      <button type="button" class="tape-speed" onClick={transport.nextSpeed}>
        Speed {speed}×
      </button>
      <button type="button" aria-label="Previous cue" onClick={() => transport.study(lastCue())}>
        {"< Cue"}
      </button>
      <button type="button" aria-label="Next cue" onClick={() => transport.study(nextCue())}>
        {"Cue >"}
      </button>
      {missedCue && (
        <button type="button" class="tape-missed" onClick={() => transport.study(missedCue.t)}>
          The cue you missed
        </button>
      )}
      <p class="tape-key" aria-hidden="true">
        <span class="coming">someone coming</span>
        <span>door shut</span>
        <span class="lit">light</span>
      </p>
      <button type="button" onClick={() => download(fileNameOf(tape), writeTape(tape))}>
        Save
      </button>
      <button type="button" onClick={() => void copyLink("tape", packLink(writeTape(tape)))}>
        Copy link
      </button>
      <button type="button" onClick={onExit}>
        Back
      </button>
    </div>
  );
}
