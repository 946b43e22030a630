import {
  type Action,
  ACTIONS,
  actionsIn,
  type Context,
  DIRECTIONS,
  isDirection,
} from "./actions.ts";
import { currentContext, device, press, release } from "./controls.ts";

const STICK_THRESHOLD = 0.55;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

/** For each button that is down, when it next repeats in a menu. */
const down = new Map<number, number>();

/** The left stick counts as the d-pad, and every connected pad as the same one. */
function pressedButtons(): Set<number> {
  const pressed = new Set<number>();
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad) continue;
    pad.buttons.forEach((button, number) => button.pressed && pressed.add(number));
    const [x = 0, y = 0] = pad.axes;
    if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) continue;
    const across = x < 0 ? "left" : "right";
    const along = y < 0 ? "up" : "down";
    pressed.add(ACTIONS[Math.abs(x) > Math.abs(y) ? across : along].buttons[0]);
  }
  return pressed;
}

function meaning(button: number, context: Context): Action | "choose" | "back" | undefined {
  if (context === "menu" && button <= 1) return button === 0 ? "choose" : "back";
  const actions = [...actionsIn(context), ...DIRECTIONS];
  return actions.find((action) => ACTIONS[action].buttons.includes(button));
}

export function pollGamepads(): void {
  const pressed = pressedButtons();
  const nowMs = performance.now();
  for (const button of down.keys()) {
    if (pressed.has(button)) continue;
    down.delete(button);
    release(`pad ${button}`);
  }
  for (const button of pressed) {
    const context = currentContext();
    const action = context && meaning(button, context);
    const repeatMs = down.get(button);
    const repeats = context === "menu" && action && isDirection(action);
    if (repeatMs !== undefined && !(repeats && nowMs >= repeatMs)) continue;
    down.set(button, nowMs + (repeatMs === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
    device.value = "gamepad";
    if (action) press(`pad ${button}`, action);
  }
}

/** Gamepads send no events for their buttons, so they are read on every frame. */
export function listenToGamepads(): void {
  requestAnimationFrame(listenToGamepads);
  try {
    pollGamepads();
  } catch (error) {
    // A page embedded without permission to use gamepads is refused on every call.
    if (!(error instanceof DOMException)) throw error;
  }
}
