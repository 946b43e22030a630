import type { JSX } from "preact";
import type { OpenMap } from "../../modes/night-request.ts";
import { progressOn } from "../../save/progress.ts";
import { Page } from "../../ui/kit/menu.tsx";
import { save } from "../../ui/player.ts";
import { play, toTitle } from "../flow.ts";

export function Nights({ place }: { place: OpenMap }): JSX.Element {
  const { won } = progressOn(save.value.progress, place.id);
  return (
    <Page title={`Nights in ${place.map.name}`} onBack={toTitle}>
      <div class="entries main">
        {place.map.nights.map((_, index) => {
          const night = index + 1;
          const reached = night === 1 || won.includes(night - 1);
          const mode = reached ? "campaign" : "practice";
          const note = won.includes(night)
            ? "won: replay"
            : reached
              ? "next"
              : "practice, not ranked";
          return (
            <button
              key={night}
              type="button"
              onClick={() => play({ place, mode, setup: { night } })}
            >
              Night {night} <span class="note">{note}</span>
            </button>
          );
        })}
      </div>
    </Page>
  );
}
