import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { OpenMap } from "../../modes/night-request.ts";
import { tellsTheStory } from "../../modes/story.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { go, toTitle } from "../flow.ts";
import type { Ending as MapEnding } from "../../building/trigger.ts";

const STORY = [
  "In the dining room someone lets out a long breath, and the candle at table nine goes out. On the stage, four heads sink.",
  "You punch your own card. Under it, folded flat, is a paper hat.",
];

const ANYWHERE = [
  "The day shift unlocks the doors. Everyone is back in place, and nobody asks how the week went.",
];

/** The one that a trigger chose in the night just won, in place of the usual. */
export const chosenEnding = signal<MapEnding | null>(null);

export function Ending({ place }: { place: OpenMap }): JSX.Element {
  const chosen = chosenEnding.value;
  const story = tellsTheStory(place) && !chosen;
  const lines = chosen ? chosen.text.split(/\n+/) : story ? STORY : ANYWHERE;
  const card = story
    ? [
        ["Badge", "41"],
        ["Out", "6:00 AM"],
        ["Hours worked", "96,414"],
      ]
    : [
        ["Post", place.map.name],
        ["Out", "6:00 AM"],
        ["Nights worked", String(place.map.nights.length)],
      ];
  return (
    <Menu label="The end" class="card ending" mustRead onBack={toTitle}>
      <h1>{chosen?.title ?? (story ? "You punch the dusty card first" : "You clock out")}</h1>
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
