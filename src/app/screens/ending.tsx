import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { pictureUrl } from "../../art/built-in.ts";
import { manifest } from "../../art/current.ts";
import { entryOf } from "../../art/manifest.ts";
import { endingOf, inFull, type OwnEnding } from "../../building/own-art.ts";
import type { OpenMap } from "../../modes/night-request.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { go, toTitle } from "../flow.ts";
import type { Ending as MapEnding } from "../../building/trigger.ts";

const USUAL_WORDS =
  "The day shift unlocks the doors. Everyone is back in place, and nobody asks how the week went.";

/** The one that a trigger chose in the night just won, in place of the usual. */
export const chosenEnding = signal<MapEnding | null>(null);

export function Ending({ place }: { place: OpenMap }): JSX.Element {
  const chosen = chosenEnding.value;
  const { title, text, card: rows }: OwnEnding = chosen ?? endingOf(place.map);
  const lines = (text || USUAL_WORDS).split(/\n+/);
  const card = Object.entries(
    rows ?? {
      Post: place.map.name,
      Out: "6:00 AM",
      "Nights worked": String(place.map.nights.length),
    },
  );
  const named = chosen?.picture ?? endingOf(place.map).picture;
  const { endings, ending: usual } = manifest.value;
  const art = (named === undefined ? undefined : entryOf(endings, inFull(named).file)) ?? usual;
  const picture = art && pictureUrl(art.file);
  return (
    <Menu label="The end" class="card ending" mustRead onBack={toTitle}>
      {picture && <img class="backdrop" src={picture} alt="" />}
      <h1>{title || "You clock out"}</h1>
      <dl class="time-card">
        {card.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <div class="buttons">
        <button type="button" class="primary" onClick={toTitle}>
          The end
        </button>
        <button type="button" onClick={() => go({ type: "open", page: "credits" })}>
          Credits
        </button>
      </div>
    </Menu>
  );
}
