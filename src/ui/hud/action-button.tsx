import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Action } from "../../input/actions.ts";
import { controlLabel } from "../player.ts";
import { holdWhilePressed, tap } from "./hold.ts";

interface ActionButtonProps {
  action: Action;
  label: string;
  pressed?: boolean;
  /** Whose key to show, if its own action has none. */
  likeAction?: Action;
  /** It shows as out of reach, yet a press still reaches the rules, which refuse it. */
  idle?: boolean;
  /** Act on the click, where acting as the finger lands would let it fall on the next screen. */
  onClickOnly?: boolean;
  children: ComponentChildren;
}

/** A button of the HUD that does what its key does, and shows that key. */
export function ActionButton(props: ActionButtonProps): JSX.Element {
  const { action, onClickOnly } = props;
  const key = controlLabel(action) ?? (props.likeAction && controlLabel(props.likeAction));
  const byPointer = useRef(false);
  return (
    <button
      type="button"
      class={`action ${action}${props.idle ? " idle" : ""}`}
      aria-label={props.label}
      aria-pressed={props.pressed}
      // With the focus here, Space would press this button as well as raise the monitor.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        byPointer.current = !onClickOnly;
        if (!onClickOnly) holdWhilePressed(event, action);
      }}
      onKeyDown={() => (byPointer.current = false)}
      onClick={() => {
        if (!byPointer.current) tap(action);
        byPointer.current = false;
      }}
    >
      {props.children}
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  );
}
