import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../../../core/clamp.ts";
import type { Point } from "../../../building/game-map.ts";
import type { Place } from "../../../map/layout/layout.ts";
import { type Box, boxOf, planBounds, planUnit } from "../../../ui/plan/geometry.ts";

/** A small building is shown with at least this many letters' height around it, to build in. */
const LEAST_SPAN_UNITS = 18;
/** The share of the view that a whole building fills, which leaves its edges to the tools. */
const FILL: Point = [0.72, 0.74];

const NOWHERE: Place = { at: [0, 0], size: [1, 1] };

/** Which part of the plan shows. */
export class Viewport {
  readonly center = signal<Point>([0, 0]);
  /** Pixels to one unit of the map. */
  readonly scale = signal(20);
  readonly pixels = signal<Point>([800, 600]);
  readonly box = computed((): Box => {
    const [width, height] = this.pixels.value;
    const scale = this.scale.value;
    return boxOf({ at: this.center.value, size: [width / scale, height / scale] });
  });
  element: SVGSVGElement | null = null;
  /** How much of the map showed when it was last fitted. */
  private span: Point = [40, 30];

  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = this.element?.getBoundingClientRect() ?? {};
    const { x, y } = this.box.value;
    return [x + (clientX - left) / this.scale.value, y + (clientY - top) / this.scale.value];
  }

  panBy(acrossPixels: number, downPixels: number): void {
    const [[x, y], scale] = [this.center.value, this.scale.value];
    this.center.value = [x - acrossPixels / scale, y - downPixels / scale];
  }

  /** The point `around` stays where it is on the screen. */
  zoomBy(factor: number, around: Point = this.center.value): void {
    const before = this.scale.value;
    const after = clamp(before * factor, this.fittedScale / 12, this.fittedScale * 40);
    const [x, y] = this.center.value.map(
      (middle, axis) => around[axis] + ((middle - around[axis]) * before) / after,
    );
    batch(() => {
      this.scale.value = after;
      this.center.value = [x, y];
    });
  }

  fit(rooms: readonly Place[]): void {
    const { x, y, width, height } = planBounds(rooms.length > 0 ? rooms : [NOWHERE], 0);
    const least = LEAST_SPAN_UNITS * planUnit(rooms);
    this.span = [Math.max(width / FILL[0], least), Math.max(height / FILL[1], least)];
    batch(() => {
      this.scale.value = this.fittedScale;
      this.center.value = [x + width / 2, y + height / 2];
    });
  }

  /** Zooms along with the window, so that what was in sight stays in sight. */
  resize(pixels: Point): void {
    const zoom = this.scale.value / this.fittedScale;
    batch(() => {
      this.pixels.value = pixels;
      this.scale.value = zoom * this.fittedScale;
    });
  }

  private get fittedScale(): number {
    return Math.min(...this.span.map((length, axis) => this.pixels.value[axis] / length));
  }

  /** Moves no further than it takes to bring a room's middle clear of the edges. */
  reveal({ at }: Place): void {
    const { width, height } = this.box.value;
    const [x, y] = [width * 0.34, height * 0.33].map((reach, axis) =>
      clamp(this.center.value[axis], at[axis] - reach, at[axis] + reach),
    );
    if (x !== this.center.value[0] || y !== this.center.value[1]) this.center.value = [x, y];
  }
}
