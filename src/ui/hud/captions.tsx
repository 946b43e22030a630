import type { JSX } from "preact";
import type { Caption } from "../../audio/captions.ts";
import type { BlackoutPhase } from "../../night/player-view.ts";
import { BLACKOUT_SOUNDS } from "./narration.ts";

const PLACES = ["left", "center", "right"] as const;

interface CaptionsProps {
  captions: readonly Caption[];
  blackout: BlackoutPhase | null;
  ventInSight: boolean;
}

/** Each sound in words, on the side that it came from. A screen reader gets them as announcements. */
export function Captions({ captions, blackout, ventInSight }: CaptionsProps): JSX.Element {
  return (
    <div class={ventInSight ? "captions under-vent" : "captions"} aria-hidden="true">
      {PLACES.map((place) => (
        <div key={place} class={place}>
          {captions
            .filter((caption) => caption.place === place)
            .map(({ text, cue }) => (
              <p key={`${cue.t} ${cue.kind} ${cue.who}`} class={cue.kind}>
                {text}
              </p>
            ))}
          {place === "center" && blackout && <p>{BLACKOUT_SOUNDS[blackout]}</p>}
        </div>
      ))}
    </div>
  );
}
