import { type Action, ACTION_NAMES, ACTIONS, actionsIn, type Context } from "./actions.ts";

/** The keys of only those actions that the player has changed. */
export type Bindings = Record<string, string[]>;

export function keysOf(bindings: Bindings, action: Action): readonly string[] {
  return bindings[action] ?? ACTIONS[action].keys;
}

export function actionOfKey(bindings: Bindings, context: Context, code: string): Action | null {
  const bound = actionsIn(context).find((action) => keysOf(bindings, action).includes(code));
  // Whatever else is rebound, the arrows steer in the arcade.
  const arrow = context === "arcade" ? /^Arrow(\w+)$/.exec(code)?.[1].toLowerCase() : undefined;
  return (arrow as Action | undefined) ?? bound ?? null;
}

/** The other actions that already use this key where `action` is used. */
export function conflicts(bindings: Bindings, action: Action, code: string): Action[] {
  return ACTION_NAMES.filter(
    (other) =>
      other !== action &&
      keysOf(bindings, other).includes(code) &&
      ACTIONS[other].contexts.some((context) => ACTIONS[action].contexts.includes(context)),
  );
}

/** Puts the key in an action's first or second place, and takes it from whatever conflicts. */
export function rebind(bindings: Bindings, action: Action, place: number, code: string): Bindings {
  const changed = { ...bindings };
  for (const other of conflicts(bindings, action, code)) {
    changed[other] = keysOf(bindings, other).filter((key) => key !== code);
  }
  changed[action] = [...new Set(keysOf(bindings, action).toSpliced(place, 1, code))];
  return changed;
}
