import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GameMap } from "../../building/game-map.ts";
import { type Dropped, onDrop } from "../../ui/kit/dropped.ts";
import { notify } from "../../ui/kit/notices.tsx";
import { goTo } from "./actions.ts";
import { Dialogs } from "./dialogs/dialogs.tsx";
import { lightDropTargets, meaningOf, slotUnder } from "./game/drops.ts";
import { GameDialogs } from "./game/game-tab.tsx";
import { chores, fillSlot } from "./game/intake.ts";
import {
  type Dialog,
  type EditorStart,
  type Opened,
  openFile,
  openPacked,
  openStart,
  troubleDialog,
} from "./opening.ts";
import { goToProblem } from "./problems.tsx";
import type { PlayOptions } from "./top-bar.tsx";
import { openLast, type OpenMap } from "./open-map.ts";
import { Workspace } from "./workspace.tsx";
import "./styles/frame.css";
import "./styles/small-frame.css";
import "./styles/plan.css";
import "./styles/forms.css";
import "./styles/story.css";
import "./styles/text.css";
import "./styles/dialogs.css";
import "./styles/game.css";

export type { EditorStart };

export interface PlayableDraft {
  text: string;
  map: GameMap;
  draftId: string;
}

export type Playtest = PlayableDraft & PlayOptions;

export interface EditorProps {
  start: EditorStart;
  /** False while it is hidden behind a playtest. */
  active: boolean;
  onPlaytest: (test: Playtest) => void;
  /** Leaves the editor, to play the nights of a map that came in a link. */
  onCampaign: (draft: PlayableDraft) => void;
  onExit: () => void;
}

/** Null, with the first error on show, for a map that cannot be played. */
function playtestOf({ editor, keeper }: OpenMap, options: PlayOptions): Playtest | null {
  const { text, map, diagnostics } = editor.reading.value;
  if (map) {
    const night = Math.min(options.night, map.nights.length);
    const challenge = map.challenges.find(({ id }) => id === options.challenge)?.id;
    return { ...options, night, challenge, text, map, draftId: keeper.id };
  }
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) goToProblem(editor, error);
  notify(`Mend this before you play: ${error?.message}`);
  return null;
}

function Chore(): JSX.Element | null {
  const words = chores.value.at(0)?.words;
  return words ? (
    <p class="ed-chore" role="status">
      {words}…
    </p>
  ) : null;
}

export function Editor(props: EditorProps): JSX.Element {
  const { start, active, onPlaytest, onCampaign, onExit } = props;
  const [{ open, dialog }, setShown] = useState<Partial<Opened>>({});
  const [options, setOptions] = useState<PlayOptions>({ night: 1, startHour: 0, xray: false });

  function show(next?: Dialog): void {
    open?.saveChanges();
    setShown((shown) => ({ open: shown.open ?? openLast(), dialog: next }));
  }

  function take(opening: Promise<Opened>): void {
    opening.then(setShown, (error) => show(troubleDialog(error)));
  }

  function play(): void {
    show();
    const test = open && playtestOf(open, options);
    if (test) onPlaytest(test);
  }

  function playCampaign(): void {
    if (open?.state.value !== "saved") open?.save();
    const draft = open && playtestOf(open, options);
    if (draft) onCampaign(draft);
  }

  function exit(): void {
    open?.saveChanges();
    onExit();
  }

  /** One file goes to whatever it is dropped on, and the maker is asked about any others. */
  async function receive(dropped: Dropped[], on: Element): Promise<void> {
    const meaning = await meaningOf(dropped);
    if (meaning.kind === "game") return take(openPacked(meaning.source));
    const files = meaning.kind === "text" ? [meaning.file] : meaning.files;
    const plan = open?.editor.sheet.value?.plan;
    const aimed = meaning.kind === "media" || on.closest("[data-slot].ed-file");
    const slot = aimed && plan && files.length === 1 && (await slotUnder(plan, on, files[0]));
    if (!slot || !open) {
      return meaning.kind === "text" ? take(openFile(meaning.file)) : show({ kind: "sort", files });
    }
    const { owner } = slot;
    if (owner && on.closest(".ed-plan"))
      goTo(open.editor, { list: owner.list, index: owner.index });
    return fillSlot(open.editor, slot, files[0]);
  }

  useEffect(() => take(openStart(start)), []);
  useEffect(lightDropTargets, []);
  useLayoutEffect(() => {
    if (!active) return undefined;
    return onDrop((all, on) => {
      all.then((dropped) => receive(dropped, on)).catch((error) => show(troubleDialog(error)));
    });
  }, [active, open]);

  if (!open)
    return (
      <div class="editor">
        <Chore />
      </div>
    );
  const gameDialogs = {
    sort: (files: File[]) => show({ kind: "sort", files }),
    exportGame: () => show({ kind: "export" }),
  };
  return (
    <div class="editor">
      <GameDialogs.Provider value={gameDialogs}>
        <Workspace
          key={open}
          open={open}
          active={active}
          covered={dialog !== undefined}
          options={options}
          onOptions={setOptions}
          onPlay={play}
          onDialog={(kind) => show({ kind })}
          onExit={exit}
        />
      </GameDialogs.Provider>
      {active && <Chore />}
      {dialog && active && (
        <Dialogs
          key={dialog}
          dialog={dialog}
          open={open}
          onOpen={setShown}
          onPlay={playCampaign}
          onClose={() => show()}
        />
      )}
    </div>
  );
}
