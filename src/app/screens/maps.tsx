import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { draftTitles, listDrafts } from "../../save/drafts.ts";
import { browserStore } from "../../ui/browser-store.ts";
import { pickFile } from "../../ui/kit/files.ts";
import { Page } from "../../ui/kit/menu.tsx";
import { notifyTrouble } from "../../ui/kit/notices.tsx";
import { WholePlan } from "../../ui/plan/whole-plan.tsx";
import { save, updateSave } from "../../ui/player.ts";
import { go, toTitle } from "../flow.ts";
import { fetchingAll, keepAllBuildings, shortfall } from "../offline-buildings.ts";
import { installWithoutArt } from "../offline.ts";
import { drawSeed } from "../../ui/seeds.ts";
import {
  choose,
  chosen,
  DRAFT_ID_PREFIX,
  draftIdOf,
  randomBuildingId,
  randomBuildingsIn,
  shipped,
} from "../shelf.ts";
import { openFile } from "../start.ts";

function pick(id: string): void {
  choose(id)
    .then((loaded) => loaded && updateSave(() => ({ lastMap: id })))
    .catch(notifyTrouble);
}

function edit(): void {
  const place = chosen.value;
  if (!place) return;
  const id = draftIdOf(place.id);
  go({
    type: "edit",
    start: id === null ? { kind: "text", text: place.text } : { kind: "draft", id },
  });
}

function openFromDisk(): void {
  pickFile("")
    .then((file) => (file ? openFile(file) : undefined))
    .catch(notifyTrouble);
}

function FetchAll(): JSX.Element | null {
  const bytes = shortfall.value?.bytes;
  if (bytes === undefined) return null;
  const size = `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
  const doing = fetchingAll.value ? `Downloading: ${size} left` : `Download all (${size})`;
  return (
    <button
      type="button"
      aria-disabled={fetchingAll.value || bytes === 0}
      onClick={() => void keepAllBuildings().catch(notifyTrouble)}
    >
      {bytes === 0 ? "All play offline" : doing}
    </button>
  );
}

export function Maps(): JSX.Element {
  const place = chosen.value;
  const drafts = useMemo(() => listDrafts(browserStore), []);
  const titles = draftTitles(drafts);
  const played = randomBuildingsIn(save.value);
  // The chosen map starts with the focus, and may be far down the list.
  useEffect(() => document.activeElement?.scrollIntoView({ block: "nearest" }), []);
  useEffect(installWithoutArt, []);
  const ready = shortfall.value?.ready ?? [];
  const entry = (id: string, name: string): JSX.Element => (
    <button
      key={id}
      type="button"
      aria-pressed={id === place?.id}
      data-first={id === place?.id ? "" : undefined}
      aria-description={ready.includes(id) ? "Ready to play offline" : undefined}
      onClick={() => pick(id)}
    >
      {name}
      {ready.includes(id) && (
        <small class="kept" aria-hidden="true">
          offline
        </small>
      )}
    </button>
  );
  const actions = (
    <>
      <button type="button" class="primary" disabled={!place} onClick={toTitle}>
        Play here
      </button>
      <button type="button" disabled={!place} onClick={edit}>
        Edit this map
      </button>
      <button type="button" onClick={openFromDisk}>
        Open a map or tape
      </button>
      <FetchAll />
    </>
  );
  return (
    <Page title="Choose a building" class="maps" actions={actions} onBack={toTitle}>
      <div class="entries">
        {shipped.value.map(({ id, name }) => entry(id, name))}
        <button type="button" onClick={() => pick(randomBuildingId(drawSeed()))}>
          Random building
        </button>
        {played.length > 0 && <h2>Random buildings that you played</h2>}
        {played.map((seed) => entry(randomBuildingId(seed), `Building ${seed}`))}
        {drafts.length > 0 && <h2>Your maps</h2>}
        {drafts.map(({ id, name }) => entry(DRAFT_ID_PREFIX + id, titles.get(id) ?? name))}
      </div>
      {place && (
        <div class="preview" aria-live="polite">
          <h2>{place.map.name}</h2>
          <WholePlan map={place.map} />
          <small>
            {place.map.description} {place.map.author && `By ${place.map.author}.`}
          </small>
        </div>
      )}
    </Page>
  );
}
