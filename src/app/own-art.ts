/** Keeps the own art of whichever map is on the screen in force. The editor sees to its own. */
import { computed, effect, untracked } from "@preact/signals";
import { filesOf } from "../art/game-files.ts";
import { fileTroubles, applyOwnArt } from "../own/apply-art.ts";
import { notify, notifyTrouble } from "../ui/kit/notices.tsx";
import { where } from "./flow.ts";
import { chosen } from "./shelf.ts";

const MOST_NAMED = 3;

/** The map that the menus show, or that is being played. */
export const shownPlace = computed(() => {
  const { screen, request } = where.value;
  if (screen === "editor") return null;
  return (screen === "night" || screen === "ending") && request ? request.place : chosen.value;
});

const shownFiles = computed(() => shownPlace.value && filesOf(shownPlace.value.id));

export function followOwnArt(): void {
  effect(() => {
    const [place, files] = [shownPlace.value, shownFiles.value];
    untracked(() => void applyOwnArt(place?.map ?? null, files).catch(notifyTrouble));
  });
  let told = 0;
  fileTroubles.subscribe((troubles) => {
    for (const trouble of troubles.slice(told).slice(-MOST_NAMED)) notify(trouble, "trouble");
    told = troubles.length;
  });
}
