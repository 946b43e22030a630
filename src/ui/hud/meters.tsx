import type { JSX } from "preact";
import { powerLabel } from "../../building/wording.ts";
import { hourLabel } from "../../core/time.ts";
import { HOURS_IN_NIGHT } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { ActionButton } from "./action-button.tsx";
import { LOW_POWER } from "./narration.ts";

function Power({ power, bars }: PlayerView): JSX.Element {
  const whole = Math.floor(bars);
  const low = power <= LOW_POWER;
  return (
    <div class="power">
      <p class={low ? "alarm" : ""}>
        Power <b>{powerLabel(power)}</b>
        {low && " low"}
      </p>
      <p class="usage">
        Usage
        <span role="img" aria-label={`${whole} ${whole === 1 ? "bar" : "bars"}`}>
          {Array.from({ length: whole }, (_, bar) => (
            <i key={bar} />
          ))}
        </span>
      </p>
    </div>
  );
}

export function Meters(props: {
  view: PlayerView;
  title: string;
  endless: boolean;
  hasPower: boolean;
}): JSX.Element {
  const { view, title, endless, hasPower } = props;
  return (
    <>
      {hasPower && !view.blackout && <Power {...view} />}
      <div class="time">
        <p>
          <b>{hourLabel(view.hour % HOURS_IN_NIGHT)}</b>
          {endless ? `Endless night ${1 + Math.floor(view.hour / HOURS_IN_NIGHT)}` : title}
        </p>
        <ActionButton action="pause" label="Pause" onClickOnly>
          <span class="pause-bars" />
        </ActionButton>
      </div>
    </>
  );
}
