import { clamp } from "../../../core/clamp.ts";
import type { MapEditor } from "../map-editor.ts";
import type { Drag } from "./drags.ts";

/** A press that strays less than this is a click. */
const SLOP_PIXELS = { mouse: 4, other: 9 };
const WHEEL_LINE_PIXELS = 30;

type Spot = Pick<PointerEvent, "clientX" | "clientY">;

function between(a: Spot, b: Spot): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** Turns a mouse, a pen or fingers into clicks, drags, pans and pinches. */
export class Pointers {
  /** Whether the last press became a drag. */
  dragged = false;
  private readonly editor: MapEditor;
  private readonly down = new Map<number, Spot>();
  private drag: Drag = {};
  /** A drag knows the plan as it was in this text, so an undo or a key's edit ends it. */
  private pressedOn = "";

  constructor(editor: MapEditor) {
    this.editor = editor;
  }

  /** For the element on which presses begin. */
  readonly handlers = {
    onPointerMove: (event: PointerEvent): void => this.move(event),
    onPointerUp: (event: PointerEvent): void => this.lift(event),
    onPointerCancel: (): void => this.cancel(),
  };

  press(event: PointerEvent, drag: Drag): void {
    if (event.isPrimary) this.down.clear();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, event);
    // A second finger makes it a pinch, and any other button a pan.
    this.drag = this.down.size === 1 && event.button === 0 ? drag : {};
    this.dragged = this.down.size > 1;
    this.pressedOn = this.editor.text;
    this.editor.preview.value = null;
  }

  cancel(): void {
    this.down.clear();
    this.editor.preview.value = null;
  }

  wheel(event: WheelEvent): void {
    const { viewport } = this.editor;
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl held, and its slide has a sideways part.
    if (event.deltaX !== 0 && !event.ctrlKey) {
      viewport.panBy(-event.deltaX * pixels, -event.deltaY * pixels);
    } else {
      const turn = clamp(event.deltaY * pixels * (event.ctrlKey ? 5 : 1), -150, 150);
      viewport.zoomBy(2 ** (-turn / 400), viewport.pointAt(event));
    }
  }

  private move(event: PointerEvent): void {
    const { viewport } = this.editor;
    const last = this.down.get(event.pointerId);
    const slop = SLOP_PIXELS[event.pointerType === "mouse" ? "mouse" : "other"];
    if (!last || (!this.dragged && between(last, event) < slop)) return;
    this.dragged = true;
    if (this.drag.move && this.pressedOn !== this.editor.text) return this.cancel();
    this.down.set(event.pointerId, event);
    if (this.drag.move) return this.drag.move(viewport.pointAt(event));
    const other = [...this.down.values()].find((spot) => spot !== event);
    if (other) {
      const factor = between(event, other) / Math.max(1, between(last, other));
      const middle = {
        clientX: (last.clientX + other.clientX) / 2,
        clientY: (last.clientY + other.clientY) / 2,
      };
      viewport.zoomBy(factor, viewport.pointAt(middle));
    }
    const share = 1 / this.down.size;
    viewport.panBy((event.clientX - last.clientX) * share, (event.clientY - last.clientY) * share);
  }

  private lift(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId) || this.pressedOn !== this.editor.text) return;
    this.editor.preview.value = null;
    if (this.dragged) this.drag.drop?.(this.editor.viewport.pointAt(event));
    else this.drag.click?.();
  }
}
