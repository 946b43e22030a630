import { effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { supplyFiles } from "../../../art/game-files.ts";
import { applyOwnArt } from "../../../own/apply-art.ts";
import { DRAFT_ID_PREFIX } from "../../../save/drafts.ts";
import { notifyTrouble } from "../../../ui/kit/notices.tsx";
import type { OpenMap } from "../open-map.ts";

/** It has the office's photo measured, and waits for no call. */
const NO_NIGHT = 0;

/** The forms and the plan show the open map's own art, and a playtest has its files. */
export function useOwnArt({ editor, keeper }: OpenMap, active: boolean): void {
  const { files, sheet } = editor;
  useEffect(
    () => supplyFiles((id) => (id === DRAFT_ID_PREFIX + keeper.id ? files.forPlay.value : null)),
    [files],
  );
  useEffect(() => {
    if (!active) return undefined;
    return effect(() => {
      const [plan, given] = [sheet.value?.plan ?? null, files.forPlay.value];
      untracked(() => void applyOwnArt(plan, given, NO_NIGHT).catch(notifyTrouble));
    });
  }, [files, active]);
}
