/** Everything that a key or a gamepad's button can mean. */

/** Who has the controls. A key may mean one thing in each. */
export type Context = "night" | "arcade" | "menu";

export interface ActionInfo {
  label: string;
  contexts: readonly Context[];
  /** `KeyboardEvent.code`s: positions, not letters. */
  keys: readonly string[];
  /** Numbers in the standard gamepad layout. */
  buttons: readonly number[];
  /** Buttons that it takes over, with the monitor down or up, in an office that has its tool. */
  borrows?: { desk?: number; monitor?: number };
}

const night = ["night"] as const;
const arcade = ["arcade"] as const;
const play = ["night", "arcade"] as const;
const anywhere = ["night", "arcade", "menu"] as const;

const actions = {
  "hang-up": { label: "Mute the call", contexts: night, keys: ["KeyC"], buttons: [1] },
  left: { label: "Left", contexts: play, keys: ["ArrowLeft"], buttons: [14] },
  right: { label: "Right", contexts: play, keys: ["ArrowRight"], buttons: [15] },
  up: { label: "Up", contexts: play, keys: ["ArrowUp"], buttons: [12] },
  down: { label: "Down", contexts: play, keys: ["ArrowDown"], buttons: [13] },
  pause: { label: "Pause", contexts: anywhere, keys: ["KeyP", "Escape"], buttons: [9] },
  mute: { label: "Mute", contexts: anywhere, keys: ["KeyM"], buttons: [8] },
  "full-screen": { label: "Full screen", contexts: anywhere, keys: ["KeyF"], buttons: [] },
  "cheat-on": { label: "Cheat on", contexts: play, keys: ["F1"], buttons: [] },
  "cheat-off": { label: "Cheat off", contexts: play, keys: ["F2"], buttons: [] },
  "maze-left": { label: "Arcade left", contexts: arcade, keys: ["KeyA"], buttons: [] },
  "maze-right": { label: "Arcade right", contexts: arcade, keys: ["KeyD"], buttons: [] },
  "maze-up": { label: "Arcade up", contexts: arcade, keys: ["KeyW"], buttons: [] },
  "maze-down": { label: "Arcade down", contexts: arcade, keys: ["KeyS"], buttons: [] },
  "maze-stop": { label: "Arcade stop", contexts: arcade, keys: ["Space"], buttons: [0] },
} satisfies Record<string, ActionInfo>;

/** One of those above, or one that a tool has added. */
export type Action = keyof typeof actions | (string & {});
export const ACTIONS: Record<Action, ActionInfo> = { ...actions };
export const ACTION_NAMES: Action[] = Object.keys(actions);

/** A tool's actions work only in a night. */
export type ToolActions = Record<string, Omit<ActionInfo, "contexts">>;

/** They are listed before the rest. */
export function addActions(added: ToolActions): void {
  ACTION_NAMES.unshift(...Object.keys(added).filter((name) => !(name in ACTIONS)));
  for (const [name, info] of Object.entries(added)) ACTIONS[name] = { ...info, contexts: night };
}

export const DIRECTIONS = ["left", "right", "up", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function isDirection(action: string): action is Direction {
  return (DIRECTIONS as readonly string[]).includes(action);
}

export function actionsIn(context: Context): Action[] {
  return ACTION_NAMES.filter((action) => ACTIONS[action].contexts.includes(context));
}

/** Its own buttons, then those that it borrows. */
export function buttonsOf(action: Action): number[] {
  const { buttons, borrows } = ACTIONS[action];
  return [...buttons, ...Object.values(borrows ?? {})];
}
