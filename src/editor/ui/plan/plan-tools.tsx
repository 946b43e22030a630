/** The buttons that float over the plan. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LOOKS } from "../../../core/vocabulary.ts";
import { nameFromId } from "../../../map/names.ts";
import { NEWCOMERS } from "../../model/cast-edits.ts";
import { roomOf } from "../../model/plan.ts";
import { showAll, tidyUp } from "../actions.ts";
import { type Desk, type Figure, SELECT, type Tool } from "../desk.ts";
import { IconButton } from "../icon.tsx";
import { Face } from "../pictures.tsx";
import { Drags } from "./drags.ts";
import { ZOOM_STEP } from "./plan-keys.ts";
import { Pointers } from "./pointers.ts";

/** The focus goes to the plan, where the arrows and Enter can then use the tool. */
function take(desk: Desk, tool: Tool): void {
  desk.tool.value = tool;
  desk.viewport.element?.focus({ preventScroll: true });
}

function FigureButton(props: { desk: Desk; figure: Figure; label: string }): JSX.Element {
  const { desk, figure, label } = props;
  const pointers = useMemo(() => new Pointers(desk), [desk]);
  const tool = desk.tool.value;
  const held = tool.kind === "cast" && tool.look === figure.look && tool.index === figure.index;

  function press(event: PointerEvent): void {
    const plan = desk.sheet.value?.plan;
    if (plan) pointers.press(event, new Drags(desk, plan).carry(figure));
  }

  function click(event: MouseEvent): void {
    const endsDrag = pointers.dragged && event.detail > 0;
    if (!endsDrag) take(desk, held ? SELECT : { kind: "cast", ...figure });
  }

  return (
    <button
      type="button"
      class={figure.index === undefined ? "ed-figure" : "ed-figure homeless"}
      aria-label={label}
      title={label}
      aria-pressed={held}
      onPointerDown={press}
      {...pointers.handlers}
      onClick={click}
    >
      <Face look={figure.look} />
    </button>
  );
}

function Tray({ desk }: { desk: Desk }): JSX.Element {
  const plan = desk.sheet.value?.plan;
  const homeless = plan?.animatronics.filter(({ start }) => !roomOf(plan, start)) ?? [];
  return (
    <div class="ed-float ed-tray" role="group" aria-label="Animatronics to place">
      {LOOKS.map((look) => {
        const { id, behavior } = NEWCOMERS[look];
        const label = `Add ${nameFromId(id)}, a ${behavior}`;
        return <FigureButton key={look} desk={desk} figure={{ look }} label={label} />;
      })}
      {homeless.map(({ look, index, name }) => (
        <FigureButton
          key={index}
          desk={desk}
          figure={{ look, index }}
          label={`Place ${name}, who has no room`}
        />
      ))}
    </div>
  );
}

function hintFor(desk: Desk): string {
  const tool = desk.tool.value;
  const list = desk.selection.value?.list;
  if (desk.broken.value) return "The text is broken, so the plan waits. Mend it, or undo.";
  if (tool.kind === "room") return "Click bare floor to add a room, or drag to draw one.";
  if (tool.kind === "cast") return "Choose the room where it starts.";
  if (tool.kind === "link") return `Choose the ${tool.from ? "second" : "first"} room of the link.`;
  const plan = desk.sheet.value?.plan;
  const homeless = plan?.animatronics.find(({ start }) => !roomOf(plan, start));
  if (homeless) return `${homeless.name} has no room. Drag the red-edged face into one.`;
  if (plan?.office === "") return "There is no office. Select a room, and make it the office.";
  if (list === "rooms") return "Click a + for a linked room, or drag it to another room.";
  if (list === "animatronics") return "It may enter the bright rooms. Dashes lead to the office.";
  return "Click a room to build on it. Drag a face into a room.";
}

function Hint({ desk }: { desk: Desk }): JSX.Element {
  const urgent = desk.broken.value || desk.tool.value.kind !== "select";
  return <p class={urgent ? "ed-hint urgent" : "ed-hint"}>{hintFor(desk)}</p>;
}

export function PlanTools({ desk }: { desk: Desk }): JSX.Element {
  const { viewport, snaps } = desk;
  const tool = (kind: "select" | "room" | "link", label: string, keys: string): JSX.Element => (
    <IconButton
      worded
      icon={kind}
      label={label}
      keys={keys}
      pressed={desk.tool.value.kind === kind}
      onClick={() => take(desk, kind === "select" ? SELECT : { kind })}
    />
  );
  return (
    <>
      <div class="ed-float ed-tools" role="group" aria-label="Tools">
        {tool("select", "Select", "V")}
        {tool("room", "Room", "R")}
        {tool("link", "Link", "L")}
      </div>
      <Tray desk={desk} />
      <div class="ed-float ed-zoom" role="group" aria-label="View">
        <IconButton icon="tidy" label="Tidy the layout" keys="T" onClick={() => tidyUp(desk)} />
        <IconButton
          icon="snap"
          label="Snap to the grid"
          keys="G"
          pressed={snaps.value}
          onClick={() => (snaps.value = !snaps.value)}
        />
        <IconButton
          icon="plus"
          label="Zoom in"
          keys="+"
          onClick={() => viewport.zoomBy(ZOOM_STEP)}
        />
        <IconButton
          icon="minus"
          label="Zoom out"
          keys="-"
          onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon="fit" label="Show everything" keys="0" onClick={() => showAll(desk)} />
      </div>
      <Hint desk={desk} />
    </>
  );
}
