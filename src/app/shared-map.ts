import type { PlayableDraft } from "../editor/ui/editor.tsx";
import { progressOn } from "../save/progress.ts";
import { save, updateSave } from "../ui/player.ts";
import { settleAddress } from "./address.ts";
import { play, toTitle } from "./flow.ts";
import { choose, DRAFT_ID_PREFIX } from "./shelf.ts";

/** Makes a friend's map the chosen building, and goes on with its campaign. */
export function playSharedMap({ text, map, draftId }: PlayableDraft): void {
  const id = DRAFT_ID_PREFIX + draftId;
  const night = Math.min(progressOn(save.value.progress, id).next, map.nights.length);
  // Where storage is refused there is no draft to choose, and the editor has said so.
  choose(id)
    .then(() => updateSave(() => ({ lastMap: id })))
    .catch(() => {})
    .finally(() => {
      toTitle();
      settleAddress("title");
      play({ place: { id, text, map }, mode: "campaign", setup: { night } });
    });
}
