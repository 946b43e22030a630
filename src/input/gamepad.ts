import {
  type Action,
  ACTIONS,
  actionsIn,
  type Context,
  DIRECTIONS,
  isDirection,
} from "./actions.ts";
import { borrowedButtons, currentContext, device, press, release } from "./controls.ts";
import { AXIS_THRESHOLD, type PadLayout, standardButtons } from "./pad-layout.ts";

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

/** What to do about a pad whose buttons are not in the standard order. */
export interface OddPads {
  layoutOf(padId: string): PadLayout | null;
  /** A button has been pressed on one that has no layout. */
  onUnknown(pad: Gamepad): void;
}

let oddPads: OddPads | null = null;
let asideId: string | null = null;
/** For each button that is down, when it next repeats in a menu. */
const down = new Map<number, number>();
/** The odd pads whose first two axes have been seen at rest, and so are a stick and not pedals. */
const centered = new Set<string>();

export function connectedPads(): Gamepad[] {
  try {
    return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
  } catch (error) {
    // A page embedded without permission to use gamepads is refused on every call.
    if (error instanceof DOMException) return [];
    throw error;
  }
}

/** The browser gives its buttons and axes in the device's own order. */
export function isOdd(pad: Gamepad): boolean {
  return pad.mapping === "";
}

/** The left stick counts as the d-pad. */
function stickButtons({ axes: [x = 0, y = 0] }: Gamepad): number[] {
  if (Math.max(Math.abs(x), Math.abs(y)) < AXIS_THRESHOLD) return [];
  const across = x < 0 ? "left" : "right";
  const along = y < 0 ? "up" : "down";
  return [ACTIONS[Math.abs(x) > Math.abs(y) ? across : along].buttons[0]];
}

/** A pad that is being set up works nothing meanwhile. */
export function setAside(padId: string | null): void {
  asideId = padId;
}

function oddButtons(pad: Gamepad): number[] {
  if (pad.id === asideId) return [];
  const layout = oddPads?.layoutOf(pad.id);
  if (!layout && pad.buttons.some(({ pressed }) => pressed)) oddPads?.onUnknown(pad);
  const stick = stickButtons(pad);
  if (stick.length === 0) centered.add(pad.id);
  const taken = Object.values(layout ?? {}).some((each) => "axis" in each && each.axis < 2);
  return [...standardButtons(layout ?? {}, pad), ...(centered.has(pad.id) && !taken ? stick : [])];
}

/** Every connected pad counts as the same one. */
function pressedButtons(): Set<number> {
  return new Set(
    connectedPads().flatMap((pad) => {
      if (isOdd(pad)) return oddButtons(pad);
      const buttons = pad.buttons.flatMap(({ pressed }, number) => (pressed ? [number] : []));
      return [...buttons, ...stickButtons(pad)];
    }),
  );
}

function meaning(button: number, context: Context): Action | "choose" | "back" | undefined {
  if (context === "menu" && button <= 1) return button === 0 ? "choose" : "back";
  const borrower = [...borrowedButtons.peek()].find(([, borrowed]) => borrowed === button);
  if (context === "night" && borrower) return borrower[0];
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
export function listenToGamepads(odd: OddPads): void {
  oddPads = odd;
  const onFrame = (): void => {
    requestAnimationFrame(onFrame);
    pollGamepads();
  };
  onFrame();
}
