import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, IconButton } from "./icon.tsx";
import { hourName } from "../model/phrases.ts";
import { downloadMap, shareMap } from "./sharing.ts";
import type { OpenMap, SaveState } from "./open-map.ts";

export interface PlayOptions {
  /** From 1. */
  night: number;
  /** The id of a challenge, to play in place of the night. */
  challenge?: string;
  startHour: number;
  xray: boolean;
}

export interface BarControls {
  open: OpenMap;
  options: PlayOptions;
  onOptions: (options: PlayOptions) => void;
  onPlay: () => void;
  onDialog: (kind: "library" | "help" | "export") => void;
  onExit: () => void;
}

interface TopBarProps extends BarControls {
  paneShows: boolean;
  onPane: () => void;
}

const SAVE_WORDS: Record<SaveState, string> = {
  copy: "saves as you edit",
  saved: "saved",
  refused: "NOT SAVED",
  outdated: "changed in another tab",
  deleted: "deleted in another tab",
};

const FILE_WORDS = { keeping: "saving", refused: "FILES NOT SAVED" };

function Playtest({ open, options, onOptions, onPlay }: TopBarProps): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  const { nights = [], challenges = [], rules } = open.editor.sheet.value?.plan ?? {};
  const challenge = challenges.findIndex(({ id }) => id === options.challenge);

  /** The challenges are numbered on from the last night. */
  function chooseNight(number: number): void {
    const chosen = number > nights.length ? challenges[number - nights.length - 1] : undefined;
    onOptions({ ...options, night: chosen?.night ?? number, challenge: chosen?.id });
  }

  return (
    <>
      <IconButton
        class="ed-narrow"
        icon="clock"
        label="Playtest options"
        pressed={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
      <div class="ed-play-options" data-unfolded={unfolded}>
        <select
          aria-label="Night to play"
          value={
            challenge < 0 ? Math.min(options.night, nights.length) : nights.length + challenge + 1
          }
          onChange={(event) => chooseNight(Number(event.currentTarget.value))}
        >
          {[
            ...nights.map((_, night) => `Night ${night + 1}`),
            ...challenges.map(({ name }) => name),
          ].map((words, place) => (
            <option value={place + 1}>{words}</option>
          ))}
        </select>
        <select
          aria-label="Hour to start at"
          value={options.startHour}
          onChange={(event) =>
            onOptions({ ...options, startHour: Number(event.currentTarget.value) })
          }
        >
          {rules?.hourSeconds.map((_, hour) => (
            <option value={hour}>{hourName(hour)}</option>
          ))}
        </select>
        <label class="ed-check">
          <input
            type="checkbox"
            checked={options.xray}
            onChange={() => onOptions({ ...options, xray: !options.xray })}
          />
          X-ray
        </label>
      </div>
      <button
        type="button"
        class="ed-button ed-play"
        aria-label="Play"
        aria-keyshortcuts="F4"
        data-ready={open.editor.reading.value.map !== null}
        onClick={onPlay}
      >
        <Icon name="play" /> Play <kbd class="ed-word">F4</kbd>
      </button>
    </>
  );
}

export function TopBar(props: TopBarProps): JSX.Element {
  const { open, onDialog } = props;
  const { editor, state } = open;
  const atRisk = state.value === "refused" || state.value === "deleted";
  const files = state.value === "saved" ? open.filesState.value : "kept";
  return (
    <div class="ed-bar">
      <IconButton icon="back" label="Leave the editor" onClick={props.onExit} />
      <IconButton
        worded
        icon="maps"
        label="Maps"
        keys="Ctrl+O"
        onClick={() => onDialog("library")}
      />
      <div class="ed-title">
        <h1>{open.name}</h1>
        <span class={atRisk || files === "refused" ? "error" : "faint"}>
          {files === "kept" ? SAVE_WORDS[state.value] : FILE_WORDS[files]}
        </span>
      </div>
      {state.value === "deleted" && (
        <button type="button" class="ed-button" onClick={() => open.save()}>
          Keep it
        </button>
      )}
      <IconButton
        icon="undo"
        label="Undo"
        keys="Ctrl+Z"
        disabled={!editor.history.canUndo}
        onClick={() => editor.undo()}
      />
      <IconButton
        icon="redo"
        label="Redo"
        keys="Ctrl+Y"
        disabled={!editor.history.canRedo}
        onClick={() => editor.redo()}
      />
      <IconButton
        worded
        icon="download"
        label="Download"
        keys="Ctrl+S"
        onClick={() => downloadMap(open)}
      />
      <IconButton icon="share" label="Copy link" onClick={() => void shareMap(open)} />
      <IconButton
        worded
        class="ed-export"
        icon="export"
        label="Export game"
        onClick={() => onDialog("export")}
      />
      <IconButton icon="help" label="Help" keys="F1" onClick={() => onDialog("help")} />
      <IconButton
        class="ed-narrow"
        icon="pane"
        label="Side pane"
        pressed={props.paneShows}
        onClick={props.onPane}
      />
      <Playtest {...props} />
    </div>
  );
}
