/** A graph that was refused, with its text to mend. It becomes a draft only once it is imported. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PLAIN } from "../../../json/edit/file-bytes.ts";
import { messageOf } from "../../../ui/kit/notices.tsx";
import { GraphTrouble, type Opened, openText } from "../opening.ts";
import { type Closing, DialogFrame } from "./dialog.tsx";

interface MendProps extends Closing {
  trouble: GraphTrouble;
  onOpen: (opened: Opened) => void;
}

/** Puts the caret where the trouble is, and that line in sight. */
function point(area: HTMLTextAreaElement, { line, column }: GraphTrouble): void {
  const lines = area.value.split("\n");
  const offset = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  area.focus();
  area.setSelectionRange(offset, offset);
  area.scrollTop = (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2;
}

export function MendGraph({ trouble: first, onOpen, onClose }: MendProps): JSX.Element {
  const [trouble, setTrouble] = useState<unknown>(first);
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (area.current && trouble instanceof GraphTrouble) point(area.current, trouble);
  }, [trouble]);
  const retry = (): void => {
    const file = { text: area.current?.value ?? "", encoding: PLAIN };
    openText(file, first.options).then(onOpen, setTrouble);
  };
  const actions = (
    <button type="button" onClick={retry}>
      Import
    </button>
  );
  return (
    <DialogFrame wide title="That did not open" actions={actions} onClose={onClose}>
      <div class="ed-form">
        <p class="ed-note error" role="alert">
          {messageOf(trouble)}
        </p>
        <textarea
          ref={area}
          class="ed-graph"
          rows={12}
          wrap="off"
          aria-label="Graph to mend"
          spellcheck={false}
          defaultValue={first.text}
        />
        <p class="ed-help">Mend it here and import it. The file itself stays as it is.</p>
      </div>
    </DialogFrame>
  );
}
