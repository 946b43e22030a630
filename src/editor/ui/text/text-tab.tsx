/** CodeMirror on the map's text. It keeps no history of its own: the desk's serves for all. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { itemAtOffset } from "../../model/items.ts";
import { applyShownSplices, fileOffset, shownOffset, shownText } from "../../model/line-ends.ts";
import { type Splice, spliceBetween } from "../../model/splice.ts";
import type { Desk } from "../desk.ts";
import { mapLanguage } from "./language.ts";

/** More would only slow the typing. The list of problems has the rest. */
const MOST_UNDERLINES = 100;

const fromDesk = Annotation.define<true>();

function passOn(desk: Desk, update: ViewUpdate): void {
  if (update.transactions.some((transaction) => transaction.annotation(fromDesk))) return;
  if (update.docChanged) {
    const splices: Splice[] = [];
    update.changes.iterChanges((from, to, _, __, inserted) => {
      splices.push({ from, to, insert: inserted.toString() });
    });
    desk.write(applyShownSplices(desk.text, splices), "typing");
  }
  const { sheet } = desk.reading.value;
  if (!update.selectionSet || !sheet) return;
  desk.selection.value = itemAtOffset(
    sheet,
    fileOffset(desk.text, update.state.selection.main.head),
  );
}

function extensions(desk: Desk): Extension {
  return [
    mapLanguage,
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
    ]),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ "aria-label": "The map's text", tabindex: "0" }),
    EditorView.updateListener.of((update) => passOn(desk, update)),
  ];
}

function catchUp(view: EditorView, desk: Desk): void {
  const { text, diagnostics } = desk.reading.value;
  const [shown, wanted] = [view.state.doc.toString(), shownText(text)];
  if (shown !== wanted) {
    const changes = spliceBetween(shown, wanted);
    const selection = { anchor: changes.from + changes.insert.length };
    view.dispatch({ changes, selection, scrollIntoView: true, annotations: fromDesk.of(true) });
  }
  if (diagnostics.length === 0 && diagnosticCount(view.state) === 0) return;
  const underlines = diagnostics.slice(0, MOST_UNDERLINES).map((diagnostic) => ({
    severity: diagnostic.severity,
    message: diagnostic.message,
    from: shownOffset(text, diagnostic.offset),
    to: shownOffset(text, diagnostic.offset + diagnostic.length),
  }));
  view.dispatch(setDiagnostics(view.state, underlines));
}

function showSpotlight(view: EditorView, desk: Desk): void {
  const spot = desk.spotlight.value;
  if (!spot) return;
  const anchor = shownOffset(desk.text, spot.offset);
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    annotations: fromDesk.of(true),
  });
  if (spot.focus) view.focus();
  desk.spotlight.value = null;
}

export function TextTab({ desk }: { desk: Desk }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  useLayoutEffect(() => {
    const parent = element.current as HTMLElement;
    view.current = new EditorView({
      parent,
      doc: shownText(desk.text),
      extensions: extensions(desk),
    });
    return () => view.current?.destroy();
  }, [desk]);
  useLayoutEffect(() => catchUp(view.current as EditorView, desk), [desk.reading.value]);
  useLayoutEffect(() => showSpotlight(view.current as EditorView, desk), [desk.spotlight.value]);
  return <div class="ed-text" ref={element} />;
}
