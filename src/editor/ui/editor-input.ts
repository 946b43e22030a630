/** The keys that work anywhere in the editor, and the gamepad. */
import { isDirection } from "../../input/actions.ts";
import { takeControls } from "../../input/controls.ts";
import { chooseFocused, controlsIn, moveFocus } from "../../input/menu-focus.ts";
import type { MapEditor } from "./map-editor.ts";
import { pressOnPlan } from "./plan/plan-keys.ts";

export interface Commands {
  editor: MapEditor;
  play: () => void;
  download: () => void;
  show: (kind: "library" | "help") => void;
  exit: () => void;
}

/** By its letter, or by its place on a keyboard that has no Latin letters. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

function commandFor(event: KeyboardEvent, commands: Commands): (() => void) | undefined {
  const { editor } = commands;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const history = {
      z: (): void => (event.shiftKey ? editor.redo() : editor.undo()),
      y: (): void => editor.redo(),
    };
    // The Find box's words are no part of the map, and the browser undoes those.
    const finding = (event.target as Element).closest(".cm-panel input") !== null;
    return {
      ...(!finding && history),
      s: commands.download,
      o: () => commands.show("library"),
    }[letterOf(event)];
  }
  return {
    F4: event.repeat ? undefined : commands.play,
    F1: () => commands.show("help"),
    Escape: () => editor.viewport.element?.focus(),
  }[event.key];
}

/** Returns the function that stops it. */
export function listenInEditor(root: HTMLElement, latest: () => Commands): () => void {
  function pressKey(event: KeyboardEvent): void {
    // The game listens on the window, where arrows and Escape would work the editor like a menu.
    event.stopPropagation();
    if (event.defaultPrevented) return;
    const commands = latest();
    const command = commandFor(event, commands);
    if (command) {
      event.preventDefault();
      // An id that is still being typed takes effect before the map is played or saved.
      if (command === commands.play || command === commands.download) {
        root.querySelector("input[type=text]:focus")?.dispatchEvent(new Event("change"));
      }
      command();
    } else if (event.target === document.body) {
      pressOnPlan(commands.editor, event);
    }
  }

  document.addEventListener("keydown", pressKey);
  const giveBack = takeControls({
    context: "menu",
    press(action) {
      // A gamepad cannot draw, so its first press takes the focus from the plan to the buttons.
      const onPlan = document.activeElement === latest().editor.viewport.element;
      if (onPlan && (isDirection(action) || action === "choose")) controlsIn(root)[0].focus();
      else if (isDirection(action)) moveFocus(root, action);
      else if (action === "choose") chooseFocused(root);
      else if (action === "back") latest().exit();
      else if (action === "pause") latest().play();
    },
  });
  return () => {
    document.removeEventListener("keydown", pressKey);
    giveBack();
  };
}
