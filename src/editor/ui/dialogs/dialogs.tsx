import type { JSX } from "preact";
import { ExportDialog } from "../game/export-dialog.tsx";
import { MakeDialog } from "../game/make-dialog.tsx";
import { SortDialog } from "../game/sort-dialog.tsx";
import type { Dialog, Opened } from "../opening.ts";
import type { OpenMap } from "../open-map.ts";
import { type Closing, DialogFrame } from "./dialog.tsx";
import { Help } from "./help.tsx";
import { Library } from "./library.tsx";
import { MendGraph } from "./mend-graph.tsx";

const NO_PLACES = "The text is broken. Mend it or undo, then add the files again.";

interface DialogsProps extends Closing {
  dialog: Dialog;
  open: OpenMap;
  onOpen: (opened: Opened) => void;
  onPlay: () => void;
}

/** Greets someone who has opened a friend's link. */
function Shared({ open, onPlay, onClose }: DialogsProps): JSX.Element {
  const { map } = open.editor.reading.value;
  const actions = (
    <>
      {map && (
        <button type="button" class="ed-play" data-first onClick={onPlay}>
          Play this map
        </button>
      )}
      <button type="button" onClick={() => open.save()}>
        {open.state.value === "saved" ? "Kept" : "Keep it"}
      </button>
    </>
  );
  return (
    <DialogFrame title={open.name} actions={actions} closeLabel="Edit it" onClose={onClose}>
      <div class="ed-form" tabindex={0} role="group" aria-label="About this map">
        {map?.author && <p>by {map.author}</p>}
        {map?.description && <p>{map.description}</p>}
        <p class="faint">
          {map
            ? `Rooms: ${map.rooms.length}. Animatronics: ${map.animatronics.length}. Nights: ${map.nights.length}.`
            : "It has errors, so it must be mended before it can be played."}
        </p>
        <p class="ed-help">
          This map came in a link. Playing it adds it to your maps, and the others are untouched.
        </p>
      </div>
    </DialogFrame>
  );
}

export function Dialogs(props: DialogsProps): JSX.Element {
  const { dialog, open, onOpen, onClose } = props;
  switch (dialog.kind) {
    case "library":
      return <Library current={open} onOpen={onOpen} onClose={onClose} />;
    case "make":
      return <MakeDialog files={dialog.files} onOpen={onOpen} onClose={onClose} />;
    case "sort": {
      const plan = open.editor.reading.value.sheet?.plan;
      if (!plan) return <Dialogs {...props} dialog={{ kind: "trouble", message: NO_PLACES }} />;
      return <SortDialog editor={open.editor} plan={plan} files={dialog.files} onClose={onClose} />;
    }
    case "export":
      return <ExportDialog editor={open.editor} onClose={onClose} />;
    case "help":
      return <Help onClose={onClose} />;
    case "shared":
      return <Shared {...props} />;
    case "imported":
      return (
        <DialogFrame title="Imported" onClose={onClose}>
          <ul class="ed-steps" tabindex={0} aria-label="What was chosen">
            {dialog.choices.map((choice) => (
              <li>{choice}</li>
            ))}
          </ul>
        </DialogFrame>
      );
    case "mend":
      return <MendGraph trouble={dialog.trouble} onOpen={onOpen} onClose={onClose} />;
    case "trouble":
      return (
        <DialogFrame title="That did not open" onClose={onClose}>
          <p class="ed-note error" role="alert">
            {dialog.message}
          </p>
        </DialogFrame>
      );
  }
}
