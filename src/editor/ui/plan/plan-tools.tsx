/** The buttons that float over the plan. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LOOKS } from "../../../core/vocabulary.ts";
import { nameFromId } from "../../../json/names.ts";
import { NEWCOMERS } from "../../model/cast-edits.ts";
import { roomOf } from "../../model/plan.ts";
import { showAll, tidyUp } from "../actions.ts";
import { type MapEditor, type Figure, SELECT, type Tool } from "../map-editor.ts";
import { IconButton } from "../icon.tsx";
import { Face } from "../pictures.tsx";
import { Drags } from "./drags.ts";
import { LinkTools } from "./link-tools.tsx";
import { ZOOM_STEP } from "./plan-keys.ts";
import { Pointers } from "./pointers.ts";

/** The focus goes to the plan, where the arrows and Enter can then use the tool. */
function take(editor: MapEditor, tool: Tool): void {
  editor.tool.value = tool;
  editor.viewport.element?.focus({ preventScroll: true });
}

function FigureButton(props: { editor: MapEditor; figure: Figure; label: string }): JSX.Element {
  const { editor, figure, label } = props;
  const pointers = useMemo(() => new Pointers(editor), [editor]);
  const tool = editor.tool.value;
  const held = tool.kind === "cast" && tool.look === figure.look && tool.index === figure.index;

  function press(event: PointerEvent): void {
    // A field that is being left makes its edit first.
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    const plan = editor.sheet.value?.plan;
    if (plan) pointers.press(event, new Drags(editor, plan).carry(figure));
  }

  function click(event: MouseEvent): void {
    const endsDrag = pointers.dragged && event.detail > 0;
    if (!endsDrag) take(editor, held ? SELECT : { kind: "cast", ...figure });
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

function Tray({ editor }: { editor: MapEditor }): JSX.Element {
  const plan = editor.sheet.value?.plan;
  const homeless = plan?.animatronics.filter(({ start }) => !roomOf(plan, start)) ?? [];
  return (
    <div class="ed-float ed-tray" role="group" aria-label="Animatronics to place">
      {LOOKS.map((look) => {
        const { id, behavior } = NEWCOMERS[look];
        const label = `Add ${nameFromId(id)}, a ${behavior}`;
        return <FigureButton key={look} editor={editor} figure={{ look }} label={label} />;
      })}
      {homeless.map(({ look, index, name }) => (
        <FigureButton
          key={index}
          editor={editor}
          figure={{ look, index }}
          label={`Place ${name}, who has no room`}
        />
      ))}
    </div>
  );
}

function hintFor(editor: MapEditor): string {
  const tool = editor.tool.value;
  const list = editor.selection.value?.list;
  if (editor.broken.value) return "The text is broken, so the plan waits. Mend it, or undo.";
  if (tool.kind === "room") return "Click bare floor to add a room, or drag to draw one.";
  if (tool.kind === "cast" && tool.place) return "Choose another room where it may start.";
  if (tool.kind === "cast") return "Choose the room where it starts.";
  if (tool.kind === "link") return `Choose the ${tool.from ? "second" : "first"} room of the link.`;
  const plan = editor.sheet.value?.plan;
  const homeless = plan?.animatronics.find(({ start }) => !roomOf(plan, start));
  if (homeless) return `${homeless.name} has no room. Drag the red-edged face into one.`;
  if (plan?.office === "") return "There is no office. Select a room, and make it the office.";
  if (editor.tab.value === "story") return "Open a trigger, and the plan lights what it names.";
  if (list === "rooms") return "Click a + for a linked room, or drag it to another room.";
  if (list === "animatronics") return "It may enter the bright rooms. Drag its + to add a start.";
  return "Click a room to build on it. Drag a face into a room.";
}

function Hint({ editor }: { editor: MapEditor }): JSX.Element {
  const urgent = editor.broken.value || editor.tool.value.kind !== "select";
  return <p class={urgent ? "ed-hint urgent" : "ed-hint"}>{hintFor(editor)}</p>;
}

export function PlanTools({ editor }: { editor: MapEditor }): JSX.Element {
  const { viewport, snaps } = editor;
  const onLink = editor.selectedLink.value && editor.tool.value === SELECT && !editor.broken.value;
  const tool = (kind: "select" | "room" | "link", label: string, keys: string): JSX.Element => (
    <IconButton
      worded
      icon={kind}
      label={label}
      keys={keys}
      pressed={editor.tool.value.kind === kind}
      onClick={() => take(editor, kind === "select" ? SELECT : { kind })}
    />
  );
  return (
    <>
      <div class="ed-float ed-tools" role="group" aria-label="Tools">
        {tool("select", "Select", "V")}
        {tool("room", "Room", "R")}
        {tool("link", "Link", "L")}
      </div>
      <Tray editor={editor} />
      <div class="ed-float ed-zoom" role="group" aria-label="View">
        <IconButton icon="tidy" label="Tidy the layout" keys="T" onClick={() => tidyUp(editor)} />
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
        <IconButton icon="fit" label="Show everything" keys="0" onClick={() => showAll(editor)} />
      </div>
      {onLink ? <LinkTools editor={editor} /> : <Hint editor={editor} />}
    </>
  );
}
