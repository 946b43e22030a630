import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { planUnit, viewBoxOf } from "../../../ui/plan/geometry.ts";
import { showAll } from "../actions.ts";
import type { Desk } from "../desk.ts";
import { BuildingLayer } from "./building-layer.tsx";
import { CastLayer } from "./cast-layer.tsx";
import { Drags } from "./drags.ts";
import { gridStep } from "./grid.ts";
import { HandleLayer } from "./handle-layer.tsx";
import { pressOnPlan } from "./plan-keys.ts";
import { Pointers } from "./pointers.ts";

const LEAST_GRID_PIXELS = 16;
const LEAST_LETTER_PIXELS = 5;

/** Pans and zooms without drawing the rooms again. The grid is the element's background. */
function followViewport({ viewport, sheet }: Desk, svg: SVGSVGElement): void {
  const [box, scale] = [viewport.box.value, viewport.scale.value];
  const rooms = sheet.peek()?.plan.rooms ?? [];
  let cellPixels = gridStep(rooms) * 2 * scale;
  while (cellPixels < LEAST_GRID_PIXELS) cellPixels *= 2;
  const offset = (start: number): string => `${(-start * scale) % cellPixels}px`;
  svg.setAttribute("viewBox", viewBoxOf(box));
  svg.dataset.far = String(planUnit(rooms) * scale < LEAST_LETTER_PIXELS);
  svg.style.backgroundSize = `${cellPixels}px ${cellPixels}px`;
  svg.style.backgroundPosition = `${offset(box.x)} ${offset(box.y)}`;
}

function mount(desk: Desk, svg: SVGSVGElement): () => void {
  const { viewport } = desk;
  const measure = (): void => {
    const { width, height } = svg.getBoundingClientRect();

    // During a playtest it is hidden, and has no size.
    if (width > 0 && height > 0) viewport.resize([width, height]);
  };
  viewport.element = svg;
  measure();
  showAll(desk);
  const observer = new ResizeObserver(measure);
  observer.observe(svg);
  const stopFollowing = effect(() => followViewport(desk, svg));
  return () => {
    observer.disconnect();
    stopFollowing();
  };
}

export function PlanView({ desk }: { desk: Desk }): JSX.Element {
  const element = useRef<SVGSVGElement>(null);
  const pointers = useMemo(() => new Pointers(desk), [desk]);
  const plan = desk.sheet.value?.plan;
  useLayoutEffect(() => mount(desk, element.current as SVGSVGElement), [desk, plan === undefined]);

  function press(event: PointerEvent): void {
    // A field that is being left makes its edit first.
    element.current?.focus({ preventScroll: true });
    const current = desk.sheet.value?.plan;
    if (!current) return;
    const mark = (event.target as Element).closest<SVGElement>(".ed-handle, .ed-token");
    const point = desk.viewport.pointAt(event);

    pointers.press(event, new Drags(desk, current).begin(point, mark?.dataset));
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && desk.preview.value) pointers.cancel();
    else pressOnPlan(desk, event);
  }

  return (
    <svg
      ref={element}
      class="plan ed-plan"
      data-tool={desk.tool.value.kind}
      data-broken={desk.broken.value}
      role="application"
      aria-label="Floor plan. Arrows choose a room, N adds one, L links, and Enter opens its form."
      tabindex={0}
      onPointerDown={press}
      {...pointers.handlers}
      onWheel={(event) => pointers.wheel(event)}
      onKeyDown={pressKey}
      onContextMenu={(event) => event.preventDefault()}
    >
      {plan && <BuildingLayer desk={desk} plan={plan} />}
      {plan && <CastLayer desk={desk} plan={plan} />}
      {plan && <HandleLayer desk={desk} plan={plan} />}
    </svg>
  );
}
