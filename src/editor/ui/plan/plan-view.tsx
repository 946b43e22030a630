import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { planUnit, viewBoxOf } from "../../../ui/plan/geometry.ts";
import { showAll } from "../actions.ts";
import type { MapEditor } from "../map-editor.ts";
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
function followViewport({ viewport, sheet }: MapEditor, svg: SVGSVGElement): void {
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

function mount(editor: MapEditor, svg: SVGSVGElement): () => void {
  const { viewport } = editor;
  const measure = (): void => {
    const { width, height } = svg.getBoundingClientRect();

    // During a playtest it is hidden, and has no size.
    if (width > 0 && height > 0) viewport.resize([width, height]);
  };
  viewport.element = svg;
  measure();
  showAll(editor);
  const observer = new ResizeObserver(measure);
  observer.observe(svg);
  const stopFollowing = effect(() => followViewport(editor, svg));
  return () => {
    observer.disconnect();
    stopFollowing();
  };
}

export function PlanView({ editor }: { editor: MapEditor }): JSX.Element {
  const element = useRef<SVGSVGElement>(null);
  const pointers = useMemo(() => new Pointers(editor), [editor]);
  const plan = editor.sheet.value?.plan;
  useLayoutEffect(
    () => mount(editor, element.current as SVGSVGElement),
    [editor, plan === undefined],
  );

  function press(event: PointerEvent): void {
    // A field that is being left makes its edit first.
    element.current?.focus({ preventScroll: true });
    const current = editor.sheet.value?.plan;
    if (!current) return;
    const mark = (event.target as Element).closest<SVGElement>(".ed-handle, .ed-token");
    const point = editor.viewport.pointAt(event);

    pointers.press(event, new Drags(editor, current).begin(point, mark?.dataset));
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && editor.preview.value) pointers.cancel();
    else pressOnPlan(editor, event);
  }

  return (
    <svg
      ref={element}
      class="plan ed-plan"
      data-tool={editor.tool.value.kind}
      data-broken={editor.broken.value}
      role="application"
      aria-label="Floor plan. Arrows choose a room, N adds one, L links, and Enter opens its form."
      tabindex={0}
      onPointerDown={press}
      {...pointers.handlers}
      onWheel={(event) => pointers.wheel(event)}
      onKeyDown={pressKey}
      onContextMenu={(event) => event.preventDefault()}
    >
      {plan && <BuildingLayer editor={editor} plan={plan} />}
      {plan && <CastLayer editor={editor} plan={plan} />}
      {plan && <HandleLayer editor={editor} plan={plan} />}
    </svg>
  );
}
