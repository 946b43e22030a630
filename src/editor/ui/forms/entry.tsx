import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MapEditor } from "../map-editor.ts";

interface EntryProps {
  editor: MapEditor;
  value: string;
  /** Returns false for a text that cannot be used. */
  onEnter: (typed: string) => boolean;
  kind?: "text" | "number" | "lines";
  /** It takes effect on Enter or on leaving, and not letter by letter. */
  whenDone?: boolean;
  placeholder?: string;
  id?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
}

/** A box that shows what is being typed, such as "1.", until it is left or the map changes. */
export function Entry(props: EntryProps): JSX.Element {
  const { editor, value, onEnter, kind = "text", whenDone, ...rest } = props;
  const [typing, setTyping] = useState<{ typed: string; over: string; fits: boolean } | null>(null);
  const current = typing?.over === editor.text ? typing : null;
  const typedIn = (event: Event): string => (event.currentTarget as HTMLInputElement).value;
  const shared = {
    ...rest,
    value: current?.typed ?? value,
    "aria-invalid": current?.fits === false,
    onInput(event: Event): void {
      const fits = whenDone || onEnter(typedIn(event));
      setTyping({ typed: typedIn(event), over: editor.text, fits });
    },
    onChange(event: Event): void {
      if (whenDone) onEnter(typedIn(event));
    },
    onBlur: () => setTyping(null),
  };
  if (kind === "lines") return <textarea rows={4} {...shared} />;
  const inputMode = kind === "number" ? "decimal" : "text";
  return (
    <input type="text" inputMode={inputMode} autocomplete="off" spellcheck={false} {...shared} />
  );
}
