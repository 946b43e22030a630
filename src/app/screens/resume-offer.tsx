import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { durationLabel } from "../../core/time.ts";
import { nightTitle } from "../../modes/night-request.ts";
import type { Unfinished } from "../../save/unfinished.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { toTitle } from "../flow.ts";
import { giveUpNight, requestOf, resumeNight, useUnfinishedNights } from "../unfinished-nights.ts";

function Offer({ night, first }: { night: Unfinished; first: boolean }): JSX.Element {
  const request = requestOf(night);
  const { endSeconds, options } = night.tape;
  const about = { "aria-describedby": `night-${night.id}` };
  return (
    <>
      <p id={`night-${night.id}`}>
        {nightTitle(request)} in {request.place.map.name} stopped after {durationLabel(endSeconds)}.
        {first && " Everyone is where you left them."}
        {options.xray && " It is not ranked: the x-ray was on."}
      </p>
      <div class="buttons">
        <button
          type="button"
          class={first ? "primary" : ""}
          {...about}
          onClick={() => resumeNight(night)}
        >
          Resume the night
        </button>
        <button type="button" {...about} onClick={() => giveUpNight(night)}>
          Give it up
        </button>
      </div>
    </>
  );
}

export function ResumeOffer(): JSX.Element | null {
  const nights = useUnfinishedNights();
  useLayoutEffect(() => {
    if (nights.length === 0) toTitle();
  }, [nights]);
  if (nights.length === 0) return null;
  return (
    // The key keeps a second press on "Give it up" from reaching the next night's.
    <Menu key={nights.length} label="Unfinished night" class="card" onBack={toTitle}>
      <h1>You left your post</h1>
      {nights.map((night, index) => (
        <Offer key={night.id} night={night} first={index === 0} />
      ))}
      <button type="button" onClick={toTitle}>
        Not now
      </button>
    </Menu>
  );
}
