/** Works a menu of real DOM controls with four directions and one button. */
import { clamp } from "../core/clamp.ts";
import type { Point } from "../building/game-map.ts";
import type { Direction } from "./actions.ts";
import { nextToward } from "./toward.ts";

const CONTROLS = "button, a[href], input, select, textarea, summary, [tabindex='0']";
const DIAL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
const SCROLL_PIXELS = 80;

export function controlsIn(menu: HTMLElement): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => !control.matches(":disabled") && control.getClientRects().length > 0,
  );
}

function changed(control: HTMLElement): true {
  control.dispatchEvent(new Event("input", { bubbles: true }));
  control.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}

/** Left and right change a value. In a text, they drop a letter and add one. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
    return changed(control);
  }
  if (!(control instanceof HTMLInputElement) || control.readOnly) return false;
  if (control.type === "range" || control.type === "number") control.stepUp(step);
  else if (control.type !== "text") return false;
  else control.value = step < 0 ? control.value.slice(0, -1) : control.value + DIAL[0];
  return changed(control);
}

/** A control in a label counts as its whole row. */
function boxOf(control: Element): DOMRect {
  return (control.closest("label") ?? control).getBoundingClientRect();
}

/** The point of a box that faces us, so that wide and narrow controls line up as they look. */
function facing(box: DOMRect, [x, y]: Point): Point {
  return [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)];
}

function scroll(control: Element, pixels: number): boolean {
  const before = control.scrollTop;
  control.scrollTop += pixels;
  return control.scrollTop !== before;
}

export function moveFocus(menu: HTMLElement, direction: Direction): void {
  const controls = controlsIn(menu);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) return controls[0]?.focus();
  const step = direction === "left" || direction === "up" ? -1 : 1;
  const sideways = direction === "left" || direction === "right";
  if (sideways ? adjust(current, step) : scroll(current, step * SCROLL_PIXELS)) return;
  const box = boxOf(current);
  // Up and down keep to the start of a wide control, where its text is.
  const across = sideways ? box.width : Math.min(box.width, box.height);
  const center: Point = [box.left + across / 2, box.top + box.height / 2];
  const others = controls.filter((control) => control !== current);
  const next = nextToward(center, direction, others, (control) => facing(boxOf(control), center));
  // Past the top or the bottom, it comes round.
  (next ?? (sideways ? current : controls.at(step > 0 ? 0 : -1)))?.focus();
}

/** The gamepad's button. In a text, it dials the last letter on. */
export function chooseFocused(menu: HTMLElement): void {
  const control = controlsIn(menu).find((each) => each === document.activeElement);
  if (!control) return controlsIn(menu)[0]?.focus();
  if (control instanceof HTMLSelectElement) {
    adjust(control, 1);
  } else if (control instanceof HTMLInputElement && control.type === "text" && !control.readOnly) {
    const last = DIAL.indexOf(control.value.slice(-1).toUpperCase());
    control.value = control.value.slice(0, -1) + DIAL[(last + 1) % DIAL.length];
    changed(control);
  } else {
    control.click();
  }
}
