import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quote } from "../../../json/diagnostic.ts";
import { notify } from "../../../ui/kit/notices.tsx";
import type { MapEditor } from "../map-editor.ts";

interface EntryProps {
  editor: MapEditor;
  value: string;
  /** Returns false for a text that cannot be used. */
  onEnter: (typed: string) => boolean;
  /** Finishes the sentence "It must be…", for a box that can refuse what is typed. */
  expected?: string;
  kind?: "text" | "number" | "lines";
  /** It takes effect on Enter or on leaving, and not letter by letter. */
  whenDone?: boolean;
  placeholder?: string;
  id?: string;
  /** The id of a list of suggestions. */
  list?: string;
  rows?: number;
  "aria-label"?: string;
  "aria-describedby"?: string;
}

interface Typing {
  typed: string;
  fits: boolean;
  /** The map's text before the first letter, and after the last. */
  before: string;
  after: string;
}

function boxOf(event: Event): HTMLInputElement {
  return event.currentTarget as HTMLInputElement;
}

function asksToUndo({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && key.toLowerCase() === "z";
}

/** A box that shows what is being typed, such as "1.", until it is left or the map changes. */
export function Entry(props: EntryProps): JSX.Element {
  const { editor, value, onEnter, expected, kind = "text", whenDone, rows = 4, ...rest } = props;
  const [typing, setTyping] = useState<Typing | null>(null);
  const current = typing?.after === editor.text ? typing : null;
  const shared = {
    ...rest,
    value: current?.typed ?? value,
    "aria-invalid": current?.fits === false,
    title: expected && `It must be ${expected}.`,
    onInput(event: Event): void {
      const [typed, before] = [boxOf(event).value, current?.before ?? editor.text];
      const fits = whenDone || onEnter(typed);
      // Otherwise the 2 of a refused 25 would stay.
      if (!fits) editor.takeBack(before);
      setTyping({ typed, fits, before, after: editor.text });
    },
    onChange(event: Event): void {
      if (whenDone) onEnter(boxOf(event).value);
    },
    onKeyDown(event: KeyboardEvent): void {
      const unused = current && (whenDone || !current.fits);
      if (!unused || !(event.key === "Escape" || asksToUndo(event))) return;
      event.preventDefault();
      boxOf(event).value = value;
      setTyping(null);
    },
    onBlur(): void {
      if (current?.fits === false && expected) {
        notify(`${quote(current.typed)} was not used: it must be ${expected}.`);
      }
      setTyping(null);
    },
  };
  if (kind === "lines") return <textarea rows={rows} {...shared} />;
  const inputMode = kind === "number" ? "decimal" : "text";
  return (
    <input type="text" inputMode={inputMode} autocomplete="off" spellcheck={false} {...shared} />
  );
}
