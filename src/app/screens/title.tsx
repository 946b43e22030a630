import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportedGame } from "../../art/exported-game.ts";
import { nightlySetup } from "../../modes/nightly.ts";
import { starsFor } from "../../modes/results.ts";
import { nightTitle, type OpenMap } from "../../modes/night-request.ts";
import { isOwnGame } from "../../map/own-files.ts";
import { type Progress, progressOn, withProgress } from "../../save/progress.ts";
import type { Unfinished } from "../../save/unfinished.ts";
import { Confirm } from "../../ui/kit/confirm.tsx";
import { Menu } from "../../ui/kit/menu.tsx";
import { notify, notifyTrouble } from "../../ui/kit/notices.tsx";
import { save, updateSave } from "../../ui/player.ts";
import { toggleFullScreen } from "../devices.ts";
import { go, type PageName, play } from "../flow.ts";
import { applyUpdate, offlineNote, update } from "../offline.ts";
import { openTape } from "../open-tape.ts";
import { requestOf, resumeNight, useUnfinishedNights } from "../unfinished-nights.ts";
import { TitlePicture } from "./title-picture.tsx";

const LONG_NAME = 12;

type Entry = [label: string, choose: () => void, note?: string];

function page(label: string, name: PageName, note?: string): Entry {
  return [label, () => go({ type: "open", page: name }), note];
}

function startCampaign(place: OpenMap, night: number): void {
  play({ place, mode: "campaign", setup: { night } });
}

function newGame(place: OpenMap): void {
  updateSave((latest) => ({
    progress: withProgress(latest.progress, { ...progressOn(latest.progress, place.id), next: 1 }),
  }));
  startCampaign(place, 1);
}

function campaignEntries(place: OpenMap, next: number, askFirst: () => void): Entry[] {
  if (next === 1) return [["New game", () => newGame(place)]];
  return [
    ["Continue", () => startCampaign(place, next), `Night ${next}`],
    ["New game", askFirst],
  ];
}

function unfinishedEntries(nights: Unfinished[], place: OpenMap | null): Entry[] {
  if (nights.length === 0) return [];
  if (nights.length > 1) {
    return [["Resume a night", () => go({ type: "offer" }), `${nights.length} unfinished`]];
  }
  const request = requestOf(nights[0]);
  const elsewhere = request.place.id === place?.id ? "" : `, ${request.place.map.name}`;
  return [["Resume the night", () => resumeNight(nights[0]), nightTitle(request) + elsewhere]];
}

function modeEntries(place: OpenMap): Entry[] {
  const nightly = (): void => {
    const today = new Date().toISOString().slice(0, 10);
    play({ place, mode: "nightly", setup: nightlySetup(place.map, today) });
  };
  return [
    page("Choose a night", "nights"),
    page("Custom night", "custom"),
    ["Endless shift", () => play({ place, mode: "endless", setup: { endless: true } })],
    ["Nightly challenge", nightly],
    page("Scores", "scores"),
    ["Open a tape", () => void openTape().catch(notifyTrouble)],
  ];
}

/** An exported game has none of these. */
const SITE_ENTRIES: Entry[] = [
  ["Make a game", () => go({ type: "edit", start: { kind: "make" } })],
  ["Map editor", () => go({ type: "edit", start: { kind: "last" } })],
  ["Arcade", () => go({ type: "arcade", start: { kind: "menu" } })],
];

const OTHER_ENTRIES: Entry[] = [
  ...(exportedGame ? [] : SITE_ENTRIES),
  page("Options", "options"),
  ["Full screen", toggleFullScreen],
  page("Credits", "credits"),
];

function restartForUpdate(): void {
  applyUpdate()
    .then(
      (applied) =>
        applied ||
        notify("Another tab is in a night, or busy. Update once it is at the title screen."),
    )
    .catch(notifyTrouble);
}

function Entries({ entries, class: kind }: { entries: Entry[]; class?: string }): JSX.Element {
  return (
    <div class={`entries ${kind ?? ""}`}>
      {entries.map(([label, choose, note]) => (
        <button key={label} type="button" onClick={choose}>
          {label} {note && <span class="note">{note}</span>}
        </button>
      ))}
    </div>
  );
}

function Stars({ place, progress }: { place: OpenMap; progress: Progress }): JSX.Element {
  return (
    <p class="stars">
      {starsFor(place.map, progress).map(({ goal, earned }) => (
        <span
          key={goal}
          class={earned ? "earned" : ""}
          role="img"
          title={goal}
          aria-label={`${earned ? "Star earned" : "Star to earn"}: ${goal}`}
        />
      ))}
    </p>
  );
}

export function Title({ place }: { place: OpenMap | null }): JSX.Element {
  const progress = progressOn(save.value.progress, place?.id ?? "");
  const next = Math.min(progress.next, place?.map.nights.length ?? 1);
  const unfinished = unfinishedEntries(useUnfinishedNights(), place);
  const name = place && (exportedGame || isOwnGame(place.map)) ? place.map.name : "Until Six";
  const [asking, setAsking] = useState(false);
  if (asking && place) {
    return (
      <Confirm
        question="Start a new game?"
        cost={`Continue goes back from night ${next} to night 1. Your stars and scores stay, and so do your nights under Choose a night.`}
        yes="New game"
        onYes={() => newGame(place)}
        onCancel={() => setAsking(false)}
      />
    );
  }
  return (
    <Menu label="Title screen" class="title">
      <TitlePicture />
      <div class="title-menu">
        <header>
          <h1 class={name.length > LONG_NAME ? "long" : ""}>{name}</h1>
          {place && <Stars place={place} progress={progress} />}
        </header>
        {unfinished.length > 0 && <Entries entries={unfinished} />}
        {place && (
          <Entries class="main" entries={campaignEntries(place, next, () => setAsking(true))} />
        )}
        {!exportedGame && (
          <Entries entries={[page("Building", "maps", place?.map.name ?? "choose one")]} />
        )}
        <div class="title-columns">
          {place && <Entries entries={modeEntries(place)} />}
          <Entries entries={OTHER_ENTRIES} />
        </div>
        {update.value && <Entries entries={[["Restart to update", restartForUpdate]]} />}
      </div>
      <small class="offline-note" aria-live="polite">
        {offlineNote.value}
      </small>
    </Menu>
  );
}
