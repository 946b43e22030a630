import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { megabytesLabel } from "../../../core/size.ts";
import { type Draft, draftTitles, listDrafts, removeDraft } from "../../../save/drafts.ts";
import { browserStore, onStoreChange } from "../../../ui/browser-store.ts";
import { sizeIn } from "../../../ui/file-store.ts";
import { notifyTrouble } from "../../../ui/kit/notices.tsx";
import { freeUnusedFiles } from "../../files/draft-files.ts";
import { IconButton } from "../icon.tsx";
import { type OpenMap, unsavedMaps } from "../open-map.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function noteOn({ savedMs, files }: Draft): string {
  const keys = new Set(Object.values(files ?? {}));
  const bytes = [...keys].reduce((sum, key) => sum + sizeIn(key), 0);
  return WHEN.format(savedMs) + (files ? `, ${megabytesLabel(bytes)}` : "");
}

interface DraftListProps {
  current: OpenMap;
  onOpen: (id: string) => void;
}

export function DraftList({ current, onOpen }: DraftListProps): JSX.Element {
  const [drafts, setDrafts] = useState(() => listDrafts(browserStore));
  const [doomed, setDoomed] = useState<string | null>(null);
  const refresh = (): void => setDrafts(listDrafts(browserStore));
  useEffect(() => onStoreChange(refresh), []);

  function remove({ id }: Draft): void {
    try {
      removeDraft(browserStore, id);
      if (id === current.keeper.id) current.letGo();
      void freeUnusedFiles();
      // The space that it leaves may be enough for a map that was refused.
      for (const unsaved of unsavedMaps.value) unsaved.save();
    } catch (error) {
      notifyTrouble(error);
    }
    refresh();
  }

  const opener = (id: string, name: string, note: string): JSX.Element => (
    <button
      type="button"
      class="ed-draft"
      aria-current={id === current.keeper.id}
      onClick={() => onOpen(id)}
    >
      <span>{name}</span>
      <span class="faint">{note}</span>
    </button>
  );
  const unsaved = unsavedMaps.value;
  const stored = drafts.filter(({ id }) => !unsaved.some(({ keeper }) => keeper.id === id));
  const titles = draftTitles(drafts);
  const titleOf = ({ id, name }: Draft): string => titles.get(id) ?? name;
  if (unsaved.length + stored.length === 0) {
    return <p class="ed-help">None yet. A map saves itself here from its first edit.</p>;
  }
  return (
    <ul class="ed-drafts">
      {unsaved.map(({ keeper, name }) => (
        <li key={keeper.id}>{opener(keeper.id, name, "not saved")}</li>
      ))}
      {stored.map((draft) => (
        <li key={draft.id}>
          {opener(draft.id, titleOf(draft), noteOn(draft))}
          <IconButton
            icon="remove"
            label={`Delete ${titleOf(draft)}`}
            pressed={doomed === draft.id}
            onClick={() => setDoomed(doomed === draft.id ? null : draft.id)}
          />
          {doomed === draft.id && (
            <button type="button" class="error" onClick={() => remove(draft)}>
              Delete for good
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
