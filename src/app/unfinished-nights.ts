/** The nights that the player can go back to. */
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type NightRequest, requestToResume } from "../modes/night-request.ts";
import { playTape } from "../replay/tape.ts";
import {
  dropUnfinished,
  isUnfinishedKey,
  listUnfinished,
  noteOn,
  type Unfinished,
} from "../save/unfinished.ts";
import { browserStore, onStoreChange } from "../ui/browser-store.ts";
import { notify, notifyTrouble } from "../ui/kit/notices.tsx";
import { play } from "./flow.ts";
import { scoreShiftSoFar } from "./score-night.ts";

const changes = signal(0);

onStoreChange((key) => isUnfinishedKey(key) && changes.value++);

export function unfinishedNights(): Unfinished[] {
  return listUnfinished(browserStore, (trouble) => notify(trouble, "trouble"));
}

/** The latest first. It follows what other tabs do. */
export function useUnfinishedNights(): Unfinished[] {
  return useMemo(unfinishedNights, [changes.value]);
}

/** For a change in this tab, of which the browser does not tell. */
export function noticeUnfinishedChange(): void {
  changes.value++;
}

export function requestOf({ id, tape }: Unfinished): NightRequest {
  return { ...requestToResume(tape, noteOn(browserStore, id).seedDrawn), keptAs: id };
}

export function resumeNight(night: Unfinished): void {
  play(requestOf(night));
}

export function giveUpNight(unfinished: Unfinished): void {
  const { id, tape } = unfinished;
  const { place, mode } = requestOf(unfinished);
  try {
    if (mode === "endless") {
      const { map } = place;
      const view = playTape(tape).view();
      scoreShiftSoFar(id, place.id, { map, mode, setup: tape.setup, view, ...tape.options });
    }
  } catch (error) {
    notifyTrouble(error);
  }
  dropUnfinished(browserStore, id);
  noticeUnfinishedChange();
}
