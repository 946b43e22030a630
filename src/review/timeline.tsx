import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hourLabel } from "../core/time.ts";
import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import { Lanes, type Scale } from "./lanes.tsx";
import type { Reel } from "./reel.ts";

const MOST_STEPS = 1000;
const MOST_HOUR_LABELS = 12;
/** A label any later would run off the end. */
const LAST_LABELED = 0.93;

interface TimelineProps {
  reel: Reel;
  seconds: number;
  /** That moment, for a screen reader. */
  spoken: string;
  onSeek: (seconds: number) => void;
}

/** An arrow key moves one second, or more in a long shift. The last step reaches the very end. */
function scaleOf({ startSeconds, endSeconds }: Reel): Scale & { step: number } {
  const length = Math.max(1, endSeconds - startSeconds);
  const step = Math.ceil(length / MOST_STEPS);
  return { from: startSeconds, to: startSeconds + Math.ceil(length / step) * step, step };
}

function shareOf({ from, to }: Scale, seconds: number): number {
  return (seconds - from) / (to - from);
}

function placeAt(scale: Scale, seconds: number): { left: string } {
  return { left: `${100 * shareOf(scale, seconds)}%` };
}

function Landmarks({ reel, scale }: { reel: Reel; scale: Scale }): JSX.Element {
  const { events, tape, startSeconds, debrief } = reel;
  const first = { t: startSeconds, hour: tape.setup.startHour };
  const hours = [first, ...events.filter((event) => event.type === "hour")];
  const every = Math.ceil(hours.length / MOST_HOUR_LABELS);
  const labeled = hours.filter(({ t }, i) => i % every === 0 && shareOf(scale, t) < LAST_LABELED);
  const ending = events.findLast((event) => event.type === "ended");
  return (
    <>
      {labeled.map(({ t, hour }) => (
        <span key={hour} class="tape-hour-label" style={placeAt(scale, t)}>
          {tape.setup.endless && hour >= HOURS_IN_NIGHT ? `${hour} h` : hourLabel(hour)}
        </span>
      ))}
      {debrief.missedCue && (
        <span class="tape-flag missed" style={placeAt(scale, debrief.missedCue.t)}>
          !
        </span>
      )}
      {ending && (
        <span class={`tape-flag ${ending.outcome}`} style={placeAt(scale, ending.t)}>
          {ending.outcome === "survived" ? "6" : "×"}
        </span>
      )}
    </>
  );
}

/** The whole night at a glance, under a range input that scrubs through it. */
export function Timeline({ reel, seconds, spoken, onSeek }: TimelineProps): JSX.Element {
  const scale = useMemo(() => scaleOf(reel), [reel]);
  const lanes = useMemo(() => <Lanes reel={reel} scale={scale} />, [reel]);
  const landmarks = useMemo(() => <Landmarks reel={reel} scale={scale} />, [reel]);
  return (
    <div class="tape-timeline">
      {lanes}
      <div class="tape-track">
        <div aria-hidden="true">
          {landmarks}
          <span class="tape-head" style={placeAt(scale, seconds)} />
        </div>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={spoken}
          min={scale.from}
          max={scale.to}
          step={scale.step}
          value={seconds < reel.endSeconds ? seconds : scale.to}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
