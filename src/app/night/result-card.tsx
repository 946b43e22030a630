import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { ArcadeStart } from "../../arcade/view/arcade.tsx";
import { exportedGame } from "../../art/exported-game.ts";
import { powerLabel } from "../../building/wording.ts";
import { isRanked, retryOf, type NightRequest } from "../../modes/night-request.ts";
import { tellsTheStory } from "../../modes/story.ts";
import { debrief } from "../../replay/debrief/debrief.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { ScoreName } from "../../ui/kit/score-table.tsx";
import { type FlowEvent, go } from "../flow.ts";
import { leave, LeaveButton } from "./pause-menu.tsx";
import type { NightLoop } from "./night-loop.ts";
import { chosenEnding } from "../screens/ending.tsx";

type Way = [label: string, event: FlowEvent];

/** Where the player can go from here, likeliest first. */
function waysOn(request: NightRequest, won: boolean): Way[] {
  const { place, mode } = request;
  const night = request.setup.night ?? 1;
  const again: Way = [won ? "Play again" : "Retry", { type: "play", request: retryOf(request) }];
  if (won && mode === "playtest" && !request.setup.challenge && night < place.map.nights.length) {
    const next = { ...request, setup: { ...request.setup, night: night + 1, startHour: 0 } };
    return [[`On to night ${night + 1}`, { type: "play", request: next }], again];
  }
  if (!won || mode !== "campaign") return [again];
  const next: Way =
    night < place.map.nights.length
      ? [
          `On to night ${night + 1}`,
          { type: "play", request: { place, mode, setup: { night: night + 1 } } },
        ]
      : ["Clock out", { type: "open", page: "ending" }];
  if (exportedGame) return [next];
  const start: ArcadeStart = tellsTheStory(place) ? { kind: "story", night } : { kind: "menu" };
  return [next, ["Play the cabinet first", { type: "arcade", start, after: next[1] }]];
}

export function ResultCard({ loop: { live, records } }: { loop: NightLoop }): JSX.Element {
  const { request, night, log } = live;
  const { headline, details } = useMemo(() => debrief(night.map, log), [live]);
  const { outcome, power, hour } = night.view();
  const won = outcome === "survived";
  const ending = night.view().ending ?? null;
  useEffect(() => void (chosenEnding.value = ending), [live]);
  // After the campaign's last night it has a screen of its own.
  const clocksOut = request.mode === "campaign" && night.setup.night === night.map.nights.length;
  const { points = 0, score = null } = records.result ?? {};
  const figures = [
    `${points.toLocaleString()} points${score ? "" : ", not ranked"}`,
    won && night.map.tools.power && `${powerLabel(power)} power left`,
    night.setup.endless && `${hour} ${hour === 1 ? "hour" : "hours"} on shift`,
  ];
  return (
    <Menu
      label="The night is over"
      class={`card result ${won ? "won" : "lost"}`}
      modal
      mustRead
      onBack={() => leave(request)}
    >
      <h1>{won ? "6 AM" : "Game over"}</h1>
      <div role="status">
        <p class="headline">{headline}</p>
        <p>{details.join(" ")}</p>
      </div>
      {ending && !clocksOut && (
        <div class="told-ending" tabIndex={0} role="group" aria-label="Ending">
          <h2>{ending.title}</h2>
          <p>{ending.text}</p>
        </div>
      )}
      <p class="points">{figures.filter(Boolean).join(" · ")}</p>
      {isRanked(request.mode) && records.whyUnranked && <small>{records.whyUnranked}</small>}
      {score && <ScoreName score={score} />}
      <div class="buttons">
        {waysOn(request, won).map(([label, event], index) => (
          <button
            key={label}
            type="button"
            class={index === 0 ? "primary" : ""}
            data-first
            onClick={() => go(event)}
          >
            {label}
          </button>
        ))}
        <button type="button" onClick={() => go({ type: "review", tape: live.tape() })}>
          Review the tape
        </button>
        <LeaveButton request={request} />
      </div>
    </Menu>
  );
}
