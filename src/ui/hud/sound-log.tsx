import type { JSX } from "preact";
import { captionsFor } from "../../audio/captions.ts";
import type { GameMap } from "../../building/game-map.ts";
import type { Cue } from "../../night/player-view.ts";
import { Menu } from "../kit/menu.tsx";

/** As many as fit a phone on its side, so that a gamepad has nothing to scroll. */
const MOST_LINES = 8;

interface SoundLogProps {
  map: GameMap;
  cues: readonly Cue[];
  /** The clock. */
  seconds: number;
  onBack: () => void;
}

/** The latest captions, the newest first, for someone who missed one. */
export function SoundLog({ map, cues, seconds, onBack }: SoundLogProps): JSX.Element {
  const captions = captionsFor(cues, map).slice(-MOST_LINES).reverse();
  return (
    <Menu label="Sounds heard" class="card paused" modal onBack={onBack} onPause={onBack}>
      <h1>Sounds heard</h1>
      {captions.length === 0 ? (
        <p>Nobody has made a sound yet.</p>
      ) : (
        <ol class="sound-log">
          {captions.map(({ text, cue }, line) => (
            <li key={line}>
              <span>{Math.round(seconds - cue.t)} s ago</span> {text}
            </li>
          ))}
        </ol>
      )}
      <button type="button" onClick={onBack}>
        Back
      </button>
    </Menu>
  );
}
