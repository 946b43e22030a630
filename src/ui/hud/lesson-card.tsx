import type { JSX } from "preact";
import type { Action } from "../../input/actions.ts";
import { device } from "../../input/controls.ts";
import type { GameMap } from "../../building/game-map.ts";
import type { Lesson } from "../../modes/tutor.ts";
import { doorName, nameOf } from "../../building/wording.ts";
import { controlLabel } from "../player.ts";

/** What happened and what to do, and the action that does it. */
function wordsOf(map: GameMap, lesson: Lesson): [string, Action | null] {
  if (!("door" in lesson)) {
    if (lesson.teach === "raise") return ["Raise the monitor to see where they are.", "monitor"];
    if (lesson.teach === "lower") return ["The monitor uses power. Lower it.", "monitor"];
    const how = { gamepad: "Use the d-pad", touch: "Tap a room" }[device.value as string];
    return [`${how ?? "Click a room, or use the arrows,"} to change the camera.`, null];
  }
  const [who, door] = [nameOf(map, lesson.who), doorName(lesson.door)];
  const words = {
    light: `Footsteps near ${door}. Hold its light to see if anyone is there.`,
    shut: `${who} is at ${door}, and will come in. Shut it.`,
    run: `${who} is running for ${door}. Shut it now.`,
    hidden: `A laugh near ${door}. The light will not show ${who}; the camera will. To be safe, shut it.`,
    open: `${who} has left. Open ${door}: it uses power while it is shut.`,
  };
  return [words[lesson.teach], `${lesson.teach === "light" ? "light" : "door"}-${lesson.door}`];
}

interface LessonProps {
  map: GameMap;
  lesson: Lesson;
  monitor: boolean;
  /** During a call, the key that dismisses the tips mutes the call. */
  calling: boolean;
  onDismiss: () => void;
}

export function LessonCard({ map, lesson, monitor, calling, onDismiss }: LessonProps): JSX.Element {
  const [words, wanted] = wordsOf(map, lesson);
  const blocked = monitor && "door" in lesson;
  const action = blocked ? "monitor" : wanted;
  const key = action && controlLabel(action);
  const dismissKey = !calling && controlLabel("hang-up");
  return (
    <div class="lesson" data-points-at={action}>
      <p role="status">
        {words} {blocked && "First lower the monitor."} {key && <kbd>{key}</kbd>}
        {lesson.holds && <small>Tonight the clock waits for you.</small>}
      </p>
      <button type="button" onClick={onDismiss}>
        No tips {dismissKey && <kbd aria-hidden="true">{dismissKey}</kbd>}
      </button>
    </div>
  );
}
