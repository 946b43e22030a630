import type { JSX } from "preact";
import type { GameMap } from "../../building/game-map.ts";
import type { Action } from "../../input/actions.ts";
import { device } from "../../input/controls.ts";
import type { Lesson } from "../../modes/tutor/lesson.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { controlLabel } from "../player.ts";
import { wordsOf } from "./lesson-words.ts";

const PICKS: Record<string, string | undefined> = { gamepad: "Use the d-pad", touch: "Tap a room" };

interface LessonProps {
  map: GameMap;
  lesson: Lesson;
  view: PlayerView;
  /** During a call, the key that dismisses the tips mutes the call. */
  calling: boolean;
  onDismiss: () => void;
}

/** The control to press, and any that must aim it first. */
function Keys({ action, map }: { action: Action; map: GameMap }): JSX.Element | null {
  const own = controlLabel(action);
  const facing = action.startsWith("flash-") && !own && controlLabel("flash");
  if (facing)
    return (
      <>
        Face it, and hold <kbd>{facing}</kbd>
      </>
    );
  const several = action === "seal" && map.links.filter(({ sealable }) => sealable).length > 1;
  const next = several && controlLabel("seal-next");
  if (next && own)
    return (
      <>
        Pick it with <kbd>{next}</kbd>, then <kbd>{own}</kbd>
      </>
    );
  return own ? <kbd>{own}</kbd> : null;
}

export function LessonCard({ map, lesson, view, calling, onDismiss }: LessonProps): JSX.Element {
  const pick = PICKS[device.value] ?? "Click a room, or use the arrows,";
  const { text, action } = wordsOf(map, lesson, view, pick);
  const dismissKey = !calling && controlLabel("hang-up");
  return (
    <div class="lesson" data-points-at={action}>
      <p role="status">
        {text} {action && <Keys action={action} map={map} />}
        {lesson.holds && <small>The clock waits while this tip shows.</small>}
      </p>
      <button type="button" onClick={onDismiss}>
        No tips {dismissKey && <kbd aria-hidden="true">{dismissKey}</kbd>}
      </button>
    </div>
  );
}
