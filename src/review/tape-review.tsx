/** The security-tape screen: a recorded night on the x-ray plan, with a timeline to scrub. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { NightEvent } from "../night/events.ts";
import { narrate } from "../replay/narrate.ts";
import { type Tape, TapeError } from "../replay/tape.ts";
import { powerLabel, wallClock } from "../building/wording.ts";
import type { Winding } from "../replay/winding.ts";
import { Menu } from "../ui/kit/menu.tsx";
import { toolsInWords } from "../tool-ui/screens.ts";
import { Xray } from "../tool-ui/xray.tsx";
import { Deck } from "./deck.tsx";
import { Reel } from "./reel.ts";
import { surveyOf } from "./survey.ts";
import { Timeline } from "./timeline.tsx";
import { useTransport } from "./use-transport.ts";
import { useWinding } from "./use-winding.ts";
import "./timeline.css";
import "./review.css";

const LOG_LINES = 8;

interface ReviewProps {
  tape: Tape;
  onExit: () => void;
}

function labelOf({ map, tape: { setup, options } }: Reel): string {
  return [
    map.name,
    setup.endless ? "endless" : `night ${setup.night}`,
    setup.levels && "custom",
    map.challenges.find(({ id }) => id === setup.challenge)?.name,
    setup.difficulty !== "normal" && setup.difficulty,
    options.speed !== 1 && `played at ${options.speed}×`,
    options.xray && "with x-ray",
    `seed ${setup.seed}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Log({ reel, events }: { reel: Reel; events: NightEvent[] }): JSX.Element {
  const { missedCue } = reel.debrief;
  const isMissed = (event: NightEvent): boolean =>
    event.type === "cue" &&
    event.t === missedCue?.t &&
    event.who === missedCue.who &&
    event.kind === missedCue.kind;
  return (
    <ol class="tape-log" aria-label="Latest events">
      {events.map((event, line) => (
        <li key={line} class={isMissed(event) ? "missed" : event.type}>
          <span>{wallClock(reel.map, event.t).replace(" AM", "")}</span>
          {isMissed(event) && "! "}
          {narrate(reel.map, event)}
        </li>
      ))}
    </ol>
  );
}

function Player({ reel, onExit }: { reel: Reel; onExit: () => void }): JSX.Element {
  const { map, debrief } = reel;
  const transport = useTransport(reel);
  const { seconds } = transport;
  const wound = useWinding(() => reel.windTo(seconds), [reel, seconds]);
  const { view, inspection } = useMemo(() => reel.frame(), [wound]);
  const events = reel.latestEvents(seconds, LOG_LINES);
  const clock = wallClock(map, seconds);
  const power = `Power ${powerLabel(view.power)}`;
  const desk = wound.done
    ? toolsInWords(map, view)
    : `Winding… ${Math.floor((100 * view.seconds) / seconds)}%`;
  const spoken = [clock, power, desk, ...events.slice(0, 1).map((event) => narrate(map, event))];
  return (
    <Menu label="Security tape" class="tape" onBack={onExit} onPause={transport.toggle}>
      <div class="tape-header">
        <h1>Security tape</h1>
        <p class="faint">{labelOf(reel)}</p>
        <p class="tape-clock">
          <span>{power}</span> <span data-testid="tape-clock">{clock}</span>
        </p>
      </div>
      <Xray map={map} view={view} inspection={inspection} />
      <div class="tape-notes">
        <div class="tape-verdict" tabIndex={0} role="group" aria-label="How it ended">
          <h2>{debrief.headline}</h2>
          <p>{debrief.details.join(" ")}</p>
          {reel.keptFromSeconds !== null && (
            <p>
              So much happens on this tape that its events are marked and counted only in the last{" "}
              {Math.ceil((reel.endSeconds - reel.keptFromSeconds) / 60)} min.
            </p>
          )}
        </div>
        <p class="tape-desk">{desk}</p>
        <Log reel={reel} events={events} />
      </div>
      <Timeline reel={reel} seconds={seconds} spoken={spoken.join(". ")} onSeek={transport.seek} />
      <Deck reel={reel} transport={transport} onExit={onExit} />
    </Menu>
  );
}

function* load(tape: Tape): Winding<Reel | TapeError> {
  try {
    return new Reel(tape, yield* surveyOf(tape));
  } catch (error) {
    if (error instanceof TapeError) return error;
    throw error;
  }
}

function Loading({ share, onExit }: { share: number; onExit: () => void }): JSX.Element {
  return (
    <Menu label="Security tape" class="card tape-loading" onBack={onExit}>
      <h1>Winding the tape</h1>
      <p>This is a long one. {Math.floor(share * 100)}% of it has been checked.</p>
      <progress aria-label="Winding the tape" value={share} />
      <button type="button" onClick={onExit}>
        Cancel
      </button>
    </Menu>
  );
}

export function TapeReview({ tape, onExit }: ReviewProps): JSX.Element {
  const { done, value: reel } = useWinding(() => load(tape), [tape]);
  if (!done) return <Loading share={reel} onExit={onExit} />;
  if (reel instanceof Reel) return <Player key={reel} reel={reel} onExit={onExit} />;
  return (
    <Menu label="Security tape" class="card" onBack={onExit}>
      <h1>The tape will not play</h1>
      <p role="alert">{reel.message}</p>
      <button type="button" onClick={onExit}>
        Back
      </button>
    </Menu>
  );
}
