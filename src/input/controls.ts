/** Hands actions from any device to whoever has the controls: the screen that took them last. */
import { signal } from "@preact/signals";
import { type Action, type Context, isDirection } from "./actions.ts";
import { Leftovers, type Wariness } from "./leftovers.ts";

export interface Controller {
  context: Context;
  /** For a menu. The default is `play`. */
  wariness?: Wariness;
  /** `choose` and `back` reach menus only. */
  press(action: Action | "choose" | "back"): void;
  release?(action: Action): void;
}

export type Device = "keyboard" | "pointer" | "touch" | "gamepad";

/** What the player used last, so that hints can name its controls. */
export const device = signal<Device>("keyboard");

/** The gamepad's buttons that tools have taken over for now. */
export const borrowedButtons = signal<ReadonlyMap<Action, number>>(new Map());

const controllers: Controller[] = [];
/** For each key or button that is down, what it meant and who was told. */
const held = new Map<string, { action: Action; controller: Controller }>();
const everywhere = new Map<string, () => void>();
const leftovers = new Leftovers();

/** Returns the function that gives them back. */
export function takeControls(controller: Controller): () => void {
  releaseAll();
  controllers.push(controller);
  if (controller.context === "menu") {
    leftovers.menuOpened(controller.wariness ?? "play", performance.now());
  }
  return () => {
    releaseAll();
    controllers.splice(controllers.indexOf(controller), 1);
  };
}

export function currentContext(): Context | null {
  return controllers.at(-1)?.context ?? null;
}

/** Handles an action the same way on every screen. */
export function handleEverywhere(action: Action, handle: () => void): void {
  everywhere.set(action, handle);
}

/** False for a press that was meant for the screen before this one. */
export function admits(source: string): boolean {
  return leftovers.admits(source, currentContext() !== "menu", performance.now());
}

/** `source` names the key, button or finger, for its release. */
export function press(source: string, action: Action | "choose" | "back"): void {
  const controller = controllers.at(-1);
  const handle = everywhere.get(action);
  if (handle) return handle();
  if (!controller) return;
  const movesFocus = controller.context === "menu" && isDirection(action);
  if (!movesFocus && !admits(source)) return;
  if (action !== "choose" && action !== "back") held.set(source, { action, controller });
  controller.press(action);
}

export function release(source: string): void {
  const was = held.get(source);
  if (!was) return;
  held.delete(source);
  if (!isHeld(was.action)) was.controller.release?.(was.action);
}

export function releaseAll(): void {
  for (const source of held.keys()) release(source);
}

/** In the order they were pressed. */
export function heldActions(): Action[] {
  return Array.from(held.values(), ({ action }) => action);
}

export function isHeld(action: Action): boolean {
  return heldActions().includes(action);
}
