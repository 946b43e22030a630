import { isDirection } from "./actions.ts";
import { actionOfKey, type Bindings } from "./bindings.ts";
import { admits, currentContext, device, press, release, releaseAll } from "./controls.ts";

function isTyping(target: EventTarget | null): boolean {
  const fields = "input:is([type=text], [type=number], :not([type])), textarea, [contenteditable]";
  return target instanceof Element && target.matches(fields);
}

function isCheckbox(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === "checkbox";
}

/** A menu keeps the keys that work any page, whatever is bound to them. */
function pressInMenu(event: KeyboardEvent, bindings: Bindings): void {
  const arrow = event.code.replace(/^Arrow/, "").toLowerCase();
  const typing = isTyping(event.target);
  if (isDirection(arrow)) {
    if (typing && (arrow === "left" || arrow === "right")) return;
    event.preventDefault();
    press(event.code, arrow);
  } else if (event.repeat) {
    // A key held since the night ended must not press a button on the next screen.
    if (!typing && event.code !== "Tab") event.preventDefault();
  } else if (event.code === "Escape") {
    press(event.code, "back");
  } else if (event.code === "Enter" && isCheckbox(event.target)) {
    press(event.code, "choose");
  } else if (!typing && !["Tab", "Enter", "NumpadEnter", "Space"].includes(event.code)) {
    const action = actionOfKey(bindings, "menu", event.code);
    if (action) press(event.code, action);
  }
}

/** The browser itself presses a button or types a letter, so these are stopped before anything else. */
function stopLeftover(event: KeyboardEvent): void {
  if (currentContext() !== "menu" || event.repeat || event.code.startsWith("Arrow")) return;
  if (admits(event.code)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function listenToKeyboard(bindings: () => Bindings): void {
  addEventListener("keydown", stopLeftover, { capture: true });
  addEventListener("keydown", (event) => {
    const context = currentContext();
    if (!context || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    device.value = "keyboard";
    if (context === "menu") return pressInMenu(event, bindings());
    const action = actionOfKey(bindings(), context, event.code);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, action);
  });
  addEventListener("keyup", (event) => release(event.code));
  // A key let go in another window sends no keyup here.
  addEventListener("blur", releaseAll);
}
