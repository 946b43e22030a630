import type { JSX } from "preact";
import type { OpenMap } from "../../modes/night-request.ts";
import { tellsTheStory } from "../../modes/story.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { go, toTitle } from "../flow.ts";

const STORY = [
  "In the dining room someone lets out a long breath, and the candle at table nine goes out. On the stage, four heads sink.",
  "You punch your own card. Under it, folded flat, is a paper hat.",
];

const ANYWHERE = [
  "The day shift unlocks the doors. Everyone is back in place, and nobody asks how the week went.",
];

export function Ending({ place }: { place: OpenMap }): JSX.Element {
  const story = tellsTheStory(place);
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
      <h1>{story ? "You punch the dusty card first" : "You clock out"}</h1>
      <dl class="time-card">
        {card.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {(story ? STORY : ANYWHERE).map((line) => (
        <p key={line}>{line}</p>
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
