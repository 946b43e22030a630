/** Offers to import a graph that stands in the text, where a map belongs. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { notify } from "../../ui/kit/notices.tsx";
import { showAll } from "./actions.ts";
import type { MapEditor } from "./map-editor.ts";
import { type Imported, importText, isMapText } from "./opening.ts";

const TYPING_PAUSE_MS = 250;

/** The map that the text would import as, or null. */
export function useImportable(editor: MapEditor): Imported | null {
  const { text, map } = editor.reading.value;
  const [found, setFound] = useState<{ from: string; imported: Imported } | null>(null);
  useEffect(() => {
    if (map) return;
    const look = async (): Promise<void> => {
      if (!(await isMapText(text))) setFound({ from: text, imported: await importText(text, {}) });
    };
    // Where it is no graph either, the problems that are listed say enough.
    const timer = setTimeout(() => void look().catch(() => undefined), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return found?.from === text ? found.imported : null;
}

interface OfferProps {
  editor: MapEditor;
  imported: Imported;
}

export function ImportOffer({ editor, imported }: OfferProps): JSX.Element {
  const accept = (): void => {
    editor.write(imported.text);
    showAll(editor);
    notify([imported.choices[0], ...imported.warnings, "Undo brings the graph back."].join(" "));
  };
  return (
    <li>
      <button type="button" onClick={accept}>
        <b class="warning">import</b>
        <span>This text is a graph, not a map yet. Import it.</span>
      </button>
    </li>
  );
}
