import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { PLAIN } from "../../../json/edit/file-bytes.ts";
import { type Office, OFFICES, starterGame } from "../../model/game-starters.ts";
import { type Closing, DialogFrame } from "../dialogs/dialog.tsx";
import { newId, openAndKeep } from "../open-map.ts";
import type { Opened } from "../opening.ts";

const USUAL_TITLE = "Five Nights Here";

interface MakeProps extends Closing {
  /** Dropped on the title screen, before there was a game to put them in. */
  files?: File[];
  onOpen: (opened: Opened) => void;
}

export function MakeDialog({ files, onOpen, onClose }: MakeProps): JSX.Element {
  const title = useRef<HTMLInputElement>(null);

  function begin(office: Office): void {
    const text = starterGame(office, title.current?.value.trim() || USUAL_TITLE, `game-${newId()}`);
    const open = openAndKeep({ text, encoding: PLAIN });
    open.editor.tab.value = "game";
    onOpen({ open, dialog: files && { kind: "sort", files } });
  }

  return (
    <DialogFrame title="Make a game" closeLabel="Not now" onClose={onClose}>
      <div class="ed-form">
        <label class="ed-control">
          Its title
          <input ref={title} type="text" maxLength={60} placeholder={USUAL_TITLE} data-first />
        </label>
        <h3>How does the player survive?</h3>
        <div class="ed-offices">
          {OFFICES.map((office) => (
            <button key={office.name} type="button" onClick={() => begin(office)}>
              {office.name} <span class="ed-help">{office.pitch}</span>
            </button>
          ))}
        </div>
        <p class="ed-help">
          Each already plays, with five nights, ten rooms and two characters. You can change it all.
        </p>
      </div>
    </DialogFrame>
  );
}
