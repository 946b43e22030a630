/** A list of triggers or challenges, of which one at a time is open. */
import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Path } from "../../../json/diagnostic.ts";
import { itemsOf } from "../../../json/json-node.ts";
import { JsonEdit, nodeAt, setField } from "../../../json/edit/json-edit.ts";
import { announce } from "../../../ui/kit/notices.tsx";
import { IconButton } from "../icon.tsx";
import type { FormProps } from "./field.tsx";
import { focusSoon, showing } from "./focus.ts";
import { Notes, problemsUnder } from "./notes.tsx";

interface MoversProps extends FormProps {
  /** Of a list's item. */
  path: Path;
  noun: string;
  onMoved?: (to: number) => void;
}

/** The buttons that move an item up and down its list. The focus goes along. */
export function Movers({ editor, sheet, path, noun, onMoved }: MoversProps): JSX.Element | null {
  const [list, place] = [path.slice(0, -1), path.at(-1) as number];
  const items = itemsOf(nodeAt(sheet.root, list));
  const mover = (way: "up" | "down", to: number): JSX.Element => (
    <IconButton
      class={`ed-${way}`}
      icon={way}
      label={`Move ${noun} ${way}`}
      disabled={to < 0 || to >= items.length}
      onClick={() => {
        if (!editor.edit(() => new JsonEdit(sheet).swap(items[place], items[to]).apply())) return;
        onMoved?.(to);
        focusSoon([...list, to], `:scope > .ed-actions > .ed-${way}`);
        announce(`Moved to place ${to + 1} of ${items.length}.`);
      }}
    />
  );
  if (items.length < 2) return null;
  return (
    <>
      {mover("up", place - 1)}
      {mover("down", place + 1)}
    </>
  );
}

interface CardProps extends FormProps {
  list: "triggers" | "challenges";
  index: number;
  /** "trigger 2" */
  noun: string;
  summary: ComponentChildren;
  /** Which of the list is open. */
  opened: Signal<number | null>;
  /** Drawn only while it is open. */
  body: () => ComponentChildren;
}

export function Card({
  list,
  index,
  noun,
  summary,
  opened,
  body,
  ...form
}: CardProps): JSX.Element {
  const { editor } = form;
  const path = [list, index];
  const open = opened.value === index;
  const element = useRef<HTMLLIElement>(null);
  const problems = problemsUnder(editor, path);
  const worst = problems.find(({ severity }) => severity === "error") ?? problems.at(0);

  useEffect(() => {
    if (open) element.current?.scrollIntoView({ block: "nearest" });
  }, [open]);

  function remove(): void {
    if (!editor.edit((sheet) => setField(sheet, path, undefined))) return;
    opened.value = null;
    focusSoon([list], ":scope > .ed-add");
    announce("Deleted. Undo brings it back.");
  }

  return (
    <li
      ref={element}
      class={`ed-card ${worst?.severity ?? ""}`}
      data-open={open}
      {...showing(path)}
    >
      <button
        type="button"
        class="ed-summary"
        aria-expanded={open}
        onClick={() => (opened.value = open ? null : index)}
      >
        {summary}
        {worst && !open && <b class={worst.severity}> ({worst.severity})</b>}
      </button>
      {open && (
        <>
          <div class="ed-form" role="group" aria-label={`The form of ${noun}`}>
            <Notes problems={problems} />
            {body()}
          </div>
          <div class="ed-actions">
            <Movers {...form} path={path} noun={noun} onMoved={(to) => (opened.value = to)} />
            <IconButton icon="remove" label={`Delete ${noun}`} onClick={remove} />
          </div>
        </>
      )}
    </li>
  );
}
