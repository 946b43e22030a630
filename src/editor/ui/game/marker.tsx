/** A box over a picture, which is dragged and sized with a pointer or the arrow keys. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "../../../building/game-map.ts";
import { clamp } from "../../../core/clamp.ts";
import { percent } from "./stills.tsx";

/** In shares of the picture. Dragging the handle up or to the right makes `grown` positive. */
export interface Nudge {
  moved: Point;
  grown: Point;
}

interface MarkerProps<Value> {
  label: string;
  /** Shown in the box. */
  tag?: string;
  value: Value;
  center: Point;
  /** With none, it is a point. */
  size?: Point;
  nudged: (value: Value, nudge: Nudge) => Value;
  /** Null when the drag is over. */
  onDrag: (value: Value | null) => void;
  onSet: (value: Value, byKey: boolean) => void;
}

const STILL: Point = [0, 0];
const KEY_STEP = 0.02;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

/** Short enough to read in the map's text. */
export function within(value: number, least: number, most: number): number {
  return Number(clamp(value, least, most).toFixed(3));
}

function nudgeOf([x, y]: Point, sizing: boolean): Nudge {
  return sizing ? { moved: STILL, grown: [x, -y] } : { moved: [x, y], grown: STILL };
}

export function Marker<Value>(props: MarkerProps<Value>): JSX.Element {
  const { label, tag, value, center, size, nudged, onDrag, onSet } = props;
  const drag = useRef<{ from: Point; start: Value; sizing: boolean; now?: Value } | null>(null);

  function press(event: PointerEvent): void {
    const box = event.currentTarget as HTMLElement;
    box.setPointerCapture(event.pointerId);
    const sizing = (event.target as Element).matches(".ed-grip");
    drag.current = { from: [event.clientX, event.clientY], start: value, sizing };
  }

  function move({ clientX, clientY, currentTarget }: PointerEvent): void {
    if (!drag.current) return;
    const { from, start, sizing } = drag.current;
    const { clientWidth, clientHeight } = (currentTarget as Element).parentElement as Element;
    const by: Point = [(clientX - from[0]) / clientWidth, (clientY - from[1]) / clientHeight];
    onDrag((drag.current.now = nudged(start, nudgeOf(by, sizing))));
  }

  function release({ type }: PointerEvent): void {
    const now = drag.current?.now;
    drag.current = null;
    if (now !== undefined && type === "pointerup") onSet(now, false);
    onDrag(null);
  }

  function pressKey(event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    onSet(nudged(value, nudgeOf(by, event.shiftKey && size !== undefined)), true);
  }

  const [left, top] = center.map(percent);
  const [width, height] = size?.map(percent) ?? [];
  // The handle stays in sight when the box's corner is off the picture.
  const grip = size && {
    top: percent(Math.max(0, 0.5 - center[1] / size[1])),
    right: percent(Math.max(0, 0.5 - (1 - center[0]) / size[0])),
  };
  return (
    <div
      class={size ? "ed-marker" : "ed-marker point"}
      style={{ left, top, width, height }}
      role="application"
      aria-label={`${label}. Arrows move it${size ? ", and with Shift size it" : ""}.`}
      tabindex={0}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={pressKey}
    >
      {tag && <span>{tag}</span>}
      {grip && <i class="ed-grip" style={grip} />}
    </div>
  );
}
