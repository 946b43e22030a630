import { type Action, ACTION_NAMES, ACTIONS, actionsIn, type Context } from "./actions.ts";

/** The keys of only those actions that the player has changed. */
export type Bindings = Record<string, string[]>;

/** The other actions that are used where this one is. */
function rivalsOf(action: Action): Action[] {
  const { contexts } = ACTIONS[action];
  return ACTION_NAMES.filter(
    (other) => other !== action && ACTIONS[other].contexts.some((each) => contexts.includes(each)),
  );
}

/** A default key yields to the player's choice for another action, and returns when that ends. */
export function keysOf(bindings: Bindings, action: Action): readonly string[] {
  if (bindings[action]) return bindings[action];
  const chosen = rivalsOf(action).flatMap((rival) => bindings[rival] ?? []);
  return ACTIONS[action].keys.filter((key) => !chosen.includes(key));
}

function directionOf(code: string): Action | undefined {
  return /^Arrow(\w+)$/.exec(code)?.[1].toLowerCase() as Action | undefined;
}

export function actionOfKey(bindings: Bindings, context: Context, code: string): Action | null {
  const bound = actionsIn(context).find((action) => keysOf(bindings, action).includes(code));
  // Whatever else is rebound, the arrows steer in the arcade.
  return (context === "arcade" ? directionOf(code) : undefined) ?? bound ?? null;
}

/** The other actions that already use this key where `action` is used. */
export function conflicts(bindings: Bindings, action: Action, code: string): Action[] {
  return rivalsOf(action).filter((rival) => keysOf(bindings, rival).includes(code));
}

/** Why the key would not work for the action, to follow the key's name. Null if it would. */
export function objectionTo(action: Action, code: string): string | null {
  const { contexts } = ACTIONS[action];
  const direction = directionOf(code);
  if (/^(Control|Alt|Meta|OS)/.test(code)) return "belongs to the browser's shortcuts";
  if (direction && direction !== action && contexts.includes("arcade")) {
    return `always steers ${direction} in the arcade`;
  }
  // In the pause menu these keys resume, which is what a pause key does there.
  const worksMenus = /^(Enter|NumpadEnter|Space|Escape)$/.test(code) && action !== "pause";
  return worksMenus && contexts.includes("menu") ? "always works the menus" : null;
}

/** Puts the key in an action's first or second place, and takes it from whatever conflicts. */
export function rebind(bindings: Bindings, action: Action, place: number, code: string): Bindings {
  const changed = { ...bindings };
  for (const rival of conflicts(bindings, action, code)) {
    const left = bindings[rival]?.filter((key) => key !== code) ?? [];
    if (left.length > 0) changed[rival] = left;
    else delete changed[rival];
  }
  changed[action] = [...new Set(keysOf(bindings, action).toSpliced(place, 1, code))];
  return changed;
}

export function unbind(bindings: Bindings, action: Action, place: number): Bindings {
  const keys = keysOf(bindings, action);
  return place < keys.length ? { ...bindings, [action]: keys.toSpliced(place, 1) } : bindings;
}

/** Returns these actions to their default keys, and what they had taken to its first owner. */
export function resetKeys(bindings: Bindings, actions: readonly Action[]): Bindings {
  const changed = { ...bindings };
  for (const action of actions) delete changed[action];
  for (const action of actions) {
    for (const code of bindings[action] ?? []) {
      // Older saves hold the loss of a default key as if the player had chosen it.
      for (const owner of rivalsOf(action).filter((each) => ACTIONS[each].keys.includes(code))) {
        if (changed[owner]?.every((key) => ACTIONS[owner].keys.includes(key))) {
          delete changed[owner];
        }
      }
    }
  }
  return changed;
}
