/** The control panel. Its buttons work like keys, in a game and in a menu alike. */
import type { JSX } from "preact";
import type { Action } from "../../../input/actions.ts";
import { currentContext, press, release } from "../../../input/controls.ts";

function PanelButton({ action, label }: { action: Action; label: string }): JSX.Element {
  const source = `panel ${action}`;
  const push = (): void => {
    press(source, action === "maze-stop" && currentContext() === "menu" ? "choose" : action);
  };
  const letGo = (): void => release(source);
  const steers = action !== "pause" && action !== "maze-stop";
  return (
    <button
      type="button"
      class={`panel-button panel-${action}`}
      aria-label={label}
      // The keys do all that these do, and a menu must keep its focus.
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={({ currentTarget, pointerId }) => {
        // A thumb can then slide from one direction to the next.
        if (currentTarget.hasPointerCapture(pointerId))
          currentTarget.releasePointerCapture(pointerId);
        push();
      }}
      onPointerEnter={({ buttons, relatedTarget }) =>
        steers && buttons > 0 && relatedTarget && push()
      }
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      // A screen reader clicks without a pointer.
      onClick={({ detail }) => detail === 0 && (push(), letGo())}
    >
      {!steers && <span>{label}</span>}
    </button>
  );
}

export function Panel(): JSX.Element {
  return (
    <div class="cabinet-panel" role="group" aria-label="Control panel">
      <div class="panel-steering">
        {(["left", "up", "down", "right"] as const).map((action) => (
          <PanelButton key={action} action={action} label={`Go ${action}`} />
        ))}
      </div>
      <div class="panel-coins" aria-hidden="true">
        <i>25¢</i>
        <span>Do not unplug</span>
        <i>25¢</i>
      </div>
      <div class="panel-actions">
        <PanelButton action="maze-stop" label="Stop" />
        <PanelButton action="pause" label="Pause" />
      </div>
    </div>
  );
}
