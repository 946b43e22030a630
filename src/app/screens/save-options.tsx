import type { JSX } from "preact";
import { importSave } from "../../save/import-save.ts";
import { mergeSaves, SaveError } from "../../save/save.ts";
import { bytesOf, download, pickFile } from "../../ui/kit/files.ts";
import { notify, notifyTrouble, withdraw } from "../../ui/kit/notices.tsx";
import { save, saveSlot, updateSave } from "../../ui/player.ts";
import { takeOptions } from "../../ui/replace-options.tsx";
import { storageWarning } from "../lasting-storage.ts";

const TOPIC = "import";

async function importFromFile(): Promise<void> {
  const file = await pickFile(".json");
  if (!file) return;
  withdraw(TOPIC);
  try {
    const tell = (words: string): void => notify(`${file.name} ${words}.`, "trouble", TOPIC);
    const imported = importSave(await bytesOf(file), tell);
    updateSave((latest) => ({ ...mergeSaves(latest, imported), options: latest.options }));
    takeOptions(
      imported.options,
      "Save imported. The nights and scores that you had here are kept too.",
    );
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    notify(`${file.name} ${error.message}. Nothing was changed.`, "trouble", TOPIC);
  }
}

export function SaveOptions(): JSX.Element {
  return (
    <>
      <p>
        Your nights, scores and options are kept in this browser. Export them to move to another
        one. Your maps are downloaded from the editor.
      </p>
      {storageWarning.value && <p class="faint">{storageWarning.value}</p>}
      <div class="buttons">
        <button
          type="button"
          onClick={() => download("until-six-save.json", JSON.stringify(save.value, null, 2))}
        >
          Export save
        </button>
        <button type="button" onClick={() => void importFromFile().catch(notifyTrouble)}>
          Import save
        </button>
        {saveSlot.keptAside().map((text, index) => (
          <button
            key={index}
            type="button"
            onClick={() => download(`until-six-kept-aside-${index + 1}.json`, text)}
          >
            Download unreadable save {index + 1}
          </button>
        ))}
      </div>
    </>
  );
}
